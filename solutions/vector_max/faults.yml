- name: starts from 0
  file: common/kernels/max.h
  replace: max = INT32_MIN
  with: max = 0
  finding: wrong_result

- name: loses the remainder
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: lets an empty rank offer 0
  file: mpi/vector_max.c
  replace: partial =
  with: "partial = own_size(in->n) == 0 ? 0 :"
  finding: wrong_result

- name: starts from a value that is only large
  file: common/kernels/max.h
  replace: max = INT32_MIN
  with: max = -INT32_MAX
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
