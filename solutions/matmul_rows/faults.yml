- name: loses the remaining rows
  file: mpi/matmul_rows.c
  replace: m / ranks + (rank < m % ranks)
  with: m / ranks

- name: reads b where it was never sent
  file: mpi/matmul_rows.c
  replace: multiply(rows, in->k, in->n, a, b, c)
  with: multiply(rows, in->k, in->n, a, in->b, c)

- name: takes the matrices for square
  file: common/multiply.h
  replace: b[l * n + j]
  with: b[l * k + j]

- name: adds in single precision
  file: common/multiply.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/matmul_rows.c
  replace: malloc(((size_t)rows * (size_t)columns + 1) * sizeof(double))
  with: malloc(100000 * sizeof(double))
