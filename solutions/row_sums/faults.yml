- name: loses the remaining rows
  file: mpi/row_sums.c
  replace: rows / ranks + (rank < rows % ranks)
  with: rows / ranks
  finding: wrong_result

- name: takes the matrix for square
  file: common/sums.h
  replace: (size_t)i * (size_t)columns
  with: (size_t)i * (size_t)rows

- name: gathers at the places of the cells
  file: mpi/row_sums.c
  replace: locate_bands(in->rows, 1,
  with: locate_bands(in->rows, in->columns,

- name: adds in 32 bits
  file: common/sums.h
  replace: int64_t sum = 0
  with: int32_t sum = 0

- name: has room for 100000 values
  file: mpi/row_sums.c
  replace: malloc(((size_t)cells + 1) * sizeof *band)
  with: malloc(100000 * sizeof *band)
