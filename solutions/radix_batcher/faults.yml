- name: leaves out the highest digits
  file: common/kernels/radix_sort.h
  replace: unit <= UINT32_MAX
  with: unit <= 1000000
  finding: wrong_result

- name: sorts by absolute value
  file: common/kernels/radix_sort.h
  replace: (uint32_t)value ^ UINT32_C(0x80000000)
  with: (uint32_t)llabs(value)
  finding: wrong_result

- name: pads with a number that is only large
  file: mpi/radix_batcher.c
  replace: task->in, INT32_MAX
  with: task->in, 1000000000
  finding: wrong_result

- name: uses the network of a power of two as it is
  file: common/kernels/batcher.h
  replace: partner < 0 || partner >= ranks
  with: partner < 0

- name: has room for blocks of 100000 values
  file: common/kernels/batcher.h
  replace: malloc(2 * (size_t)size * sizeof *spare)
  with: malloc(2 * 100000 * sizeof *spare)
