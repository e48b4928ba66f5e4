- name: runs one phase too few in a block
  file: common/transposition.h
  replace: phase < count
  with: phase < count - 1
  finding: wrong_result

- name: runs one phase too few between the ranks
  file: mpi/odd_even_sort.c
  replace: phase < ranks
  with: phase < ranks - 1
  finding: wrong_result

- name: pads with a number that is only large
  file: mpi/odd_even_sort.c
  replace: task->in, INT32_MAX
  with: task->in, 1000000000
  finding: wrong_result

- name: closes the line of ranks into a ring
  file: mpi/odd_even_sort.c
  replace: if (partner < 0 || partner >= ranks) continue;
  with: partner = (partner + ranks) % ranks;

- name: has room for 10000 values
  file: common/kernels/sequence.h
  replace: malloc(((size_t)count + 1) * sizeof(element))
  with: malloc(10000 * sizeof(element))
