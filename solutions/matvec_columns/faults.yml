- name: loses the remaining columns
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: sends a band as one piece
  file: mpi/matvec_columns.c
  replace: MPI_Type_vector(in->m, width, in->n,
  with: MPI_Type_vector(in->m, width, width,
  finding: wrong_result

- name: a rank with no columns skips the reduction
  file: mpi/matvec_columns.c
  replace: MPI_Reduce(part,
  with: if (width > 0 || rank == 0) MPI_Reduce(part,

- name: adds to a y that it never cleared
  file: common/kernels/matvec.h
  replace: y[i] = sum
  with: y[i] += sum
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/matvec_columns.c
  replace: malloc(((size_t)count + 1) * sizeof(double))
  with: malloc(100000 * sizeof(double))
