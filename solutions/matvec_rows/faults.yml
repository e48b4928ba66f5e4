- name: loses the remaining rows
  file: mpi/matvec_rows.c
  replace: m / ranks + (rank < m % ranks)
  with: m / ranks
  finding: wrong_result

- name: takes x to be as long as y
  file: mpi/matvec_rows.c
  replace: MPI_Bcast(x, in->n,
  with: MPI_Bcast(x, in->m,

- name: reads x where it was never sent
  file: mpi/matvec_rows.c
  replace: multiply(rows, in->n, a, x, y)
  with: multiply(rows, in->n, a, in->x, y)

- name: adds in single precision
  file: common/multiply.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/matvec_rows.c
  replace: malloc(((size_t)count + 1) * sizeof(double))
  with: malloc(100000 * sizeof(double))
