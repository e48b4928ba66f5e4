- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: takes the matrix for square
  file: common/sums.h
  replace: (size_t)i * (size_t)columns
  with: (size_t)i * (size_t)rows

- name: gathers at the places of the cells
  file: mpi/row_sums.c
  replace: in->rows, 1,
  with: in->rows, in->columns,

- name: adds in 32 bits
  file: common/sums.h
  replace: int64_t sum = 0
  with: int32_t sum = 0

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
