- name: measures a change with its sign
  file: common/iteration.h
  replace: fabs(next - unknowns[i])
  with: next - unknowns[i]
  finding: wrong_result

- name: stops when any rank stands still
  file: mpi/gauss_seidel.c
  replace: MPI_MAX
  with: MPI_MIN
  finding: wrong_result

- name: stops when its own unknowns stand still
  file: mpi/gauss_seidel.c
  replace: MPI_Allreduce(MPI_IN_PLACE, &change, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  with: (void)change;

- name: forgets the unknowns of later bands
  file: mpi/gauss_seidel.c
  replace: if (turn != rank)
  with: if (turn < rank)
  finding: wrong_result

- name: uses only old values, as Jacobi does
  file: common/iteration.h
  replace: double change = 0; for (int i = 0; i < own.count; i++) { const double *row = &row_at(own, i)[own.first]; double others = dot(row, unknowns, i)
  with: double change = 0; double old[own.count + 1]; for (int i = 0; i < own.count; i++) { old[i] = unknowns[i]; const double *row = &row_at(own, i)[own.first]; double others = dot(row, old, i)
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/system_band.h
  replace: calloc((size_t)rows * (size_t)columns + 1,
  with: calloc(100000,
