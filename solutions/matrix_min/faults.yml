- name: starts from 0
  file: common/kernels/min.h
  replace: min = INT32_MAX
  with: min = 0
  finding: wrong_result

- name: loses the remainder
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: lets an empty rank offer 0
  file: mpi/matrix_min.c
  replace: partial =
  with: "partial = own_size(cells) == 0 ? 0 :"
  finding: wrong_result

- name: accepts a matrix without columns
  file: seq/matrix_min.c
  replace: columns >= 1
  with: columns >= 0
  finding: validation

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
