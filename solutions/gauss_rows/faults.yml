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

- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks

- name: broadcasts the pivot row without its right-hand side
  file: mpi/gauss_rows.c
  replace: n + 1 - k
  with: n - k
  finding: wrong_result

- name: skips rows with a small entry
  file: common/elimination.h
  replace: double factor =
  with: if (fabs(row[k]) < 1e-15) continue; double factor =
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/pivoting.h
  replace: calloc((size_t)rows * (size_t)columns + 1,
  with: calloc(100000,
