- name: divides the gap by 3, which can skip 1
  file: common/kernels/shell_sort.h
  replace: gap /= 2
  with: gap /= 3
  finding: wrong_result

- name: pads with zeros
  file: mpi/shell_batcher.c
  replace: task->in, INT32_MAX
  with: task->in, 0
  finding: wrong_result

- name: leaves out the comparators of the inner ranks
  file: common/kernels/batcher.h
  replace: distance > 0; distance /= 2
  with: distance == group; distance /= 2
  finding: wrong_result

- name: rounds the size of a block down
  file: common/kernels/padding.h
  replace: (n + ranks - 1) / ranks
  with: n / ranks

- name: has room for blocks of 100000 values
  file: common/kernels/batcher.h
  replace: malloc(2 * (size_t)size * sizeof *spare)
  with: malloc(2 * 100000 * sizeof *spare)
