- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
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
  file: common/kernels/matvec.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
