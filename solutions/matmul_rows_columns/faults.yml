- name: takes the ring to turn the other way
  file: mpi/matmul_rows_columns.c
  replace: (rank - step + ranks) % ranks
  with: (rank + step) % ranks
  finding: wrong_result

- name: takes every band of b to be as wide as its first
  file: mpi/matmul_rows_columns.c
  replace: rows, band_size(in->n, band, ranks)
  with: rows, band_size(in->n, rank, ranks)

- name: stops one step early
  file: mpi/matmul_rows_columns.c
  replace: step < ranks
  with: step < ranks - 1
  finding: wrong_result

- name: uses the rows of b for its columns
  file: common/multiply.h
  replace: in->b[l * in->n + j]
  with: in->b[j * in->k + l]
  finding: wrong_result

- name: has room for 100000 values
  file: common/multiply.h
  replace: calloc((size_t)rows * (size_t)columns + 1,
  with: calloc(100000,
