- name: divides the gap by 3, which can skip 1
  file: common/shell_sort.h
  replace: gap /= 2
  with: gap /= 3
  finding: wrong_result

- name: pads with zeros
  file: mpi/shell_batcher.c
  replace: padded[i] = INT32_MAX
  with: padded[i] = 0
  finding: wrong_result

- name: leaves out the comparators of the inner ranks
  file: mpi/shell_batcher.c
  replace: distance > 0; distance /= 2
  with: distance == group; distance /= 2
  finding: wrong_result

- name: rounds the size of a block down
  file: mpi/shell_batcher.c
  replace: (n + ranks - 1) / ranks
  with: n / ranks

- name: has room for blocks of 100000 values
  file: mpi/shell_batcher.c
  replace: malloc(2 * (size_t)size * sizeof *theirs)
  with: malloc(2 * 100000 * sizeof *theirs)
