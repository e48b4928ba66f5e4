- name: leaves out the last strip
  file: mpi/strongin_2d_domains.c
  replace: other < ranks;
  with: other < ranks - 1;
  finding: wrong_result

- name: takes the lowest value without its point
  file: mpi/strongin_2d_domains.c
  replace: lowest = found[other];
  with: lowest.value = found[other].value;
  finding: wrong_result

- name: every rank searches the whole rectangle
  file: mpi/strongin_2d_domains.c
  replace: strip_start(in, rank, ranks), strip_start(in, rank + 1, ranks)
  with: in->x_min, in->x_max
  finding: not_parallel

- name: starts the highest characteristic at 0
  file: common/nested.h
  replace: highest = -INFINITY
  with: highest = 0
  finding: wrong_result

- name: goes to the lowest interval, as a local search does
  file: common/kernels/strongin.h
  replace: return span + rise * rise / span - 2 *
  with: return -2 *
  finding: wrong_result

- name: has room for 1024 trials
  file: common/kernels/strongin.h
  replace: state->capacity * sizeof(trial)
  with: 1024 * sizeof(trial)
