- name: takes the first pivot that is not zero
  file: common/kernels/pivoting.h
  replace: if (size > best.size)
  with: if (best.size <= 0)
  finding: wrong_result

- name: compares pivots with their signs
  file: common/kernels/pivoting.h
  replace: fabs(row_at(system, i)[k])
  with: fmax(row_at(system, i)[k], 0)
  finding: wrong_result

- name: takes the first rank that has a pivot at all
  file: common/kernels/band_pivoting.h
  replace: "{mine.size, rank}"
  with: "{mine.size > 1e-12, rank}"
  finding: wrong_result

- name: clears the column below the pivot only
  file: common/elimination.h
  replace: for (int i = 0; i < system.count; i++)
  with: for (int i = system.used; i < system.count; i++)
  finding: wrong_result

- name: collects the unknowns by a maximum
  file: mpi/gauss_jordan.c
  replace: MPI_SUM
  with: MPI_MAX
  finding: wrong_result

- name: takes a used row for a pivot again
  file: common/kernels/pivoting.h
  replace: int i = system.used;
  with: int i = 0;

- name: has room for 100000 values
  file: common/kernels/pivoting.h
  replace: calloc((size_t)rows * (size_t)columns + 1,
  with: calloc(100000,
