- name: takes the first pivot that is not zero
  file: common/elimination.h
  replace: fabs(column[i]) > fabs(column[pivot])
  with: column[pivot] == 0
  finding: wrong_result

- name: compares pivots with their signs
  file: common/elimination.h
  replace: fabs(column[i]) > fabs(column[pivot])
  with: column[i] > column[pivot]
  finding: wrong_result

- name: swaps rows on the owner only
  file: mpi/gauss_columns.c
  replace: n, k, pivot, factors)
  with: "n, k, rank == owner ? pivot : k, factors)"
  finding: wrong_result

- name: leaves the right-hand side out of the elimination
  file: mpi/gauss_columns.c
  replace: j <= n; j += ranks
  with: j < n; j += ranks
  finding: wrong_result

- name: has no room for the right-hand side when the ranks divide n
  file: mpi/gauss_columns.c
  replace: n / ranks + 1
  with: (n + ranks - 1) / ranks

- name: eliminates in single precision
  file: common/elimination.h
  replace: double top
  with: float top
  finding: wrong_result

- name: has room for 100000 values
  file: common/elimination.h
  replace: calloc((size_t)rows * (size_t)columns + 1,
  with: calloc(100000,
