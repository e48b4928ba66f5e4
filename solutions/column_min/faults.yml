- name: loses the remaining rows
  file: mpi/column_min.c
  replace: rows / ranks + (rank < rows % ranks)
  with: rows / ranks
  finding: wrong_result

- name: takes the matrix for square
  file: common/minima.h
  replace: (size_t)i * (size_t)columns
  with: (size_t)i * (size_t)rows

- name: starts from 0
  file: common/minima.h
  replace: minima[j] = INT32_MAX
  with: minima[j] = 0
  finding: wrong_result

- name: starts from a first row that an empty band lacks
  file: common/minima.h
  replace: minima[j] = INT32_MAX
  with: minima[j] = values[j]

- name: has room for 100000 values
  file: mpi/column_min.c
  replace: malloc(((size_t)cells + 1) * sizeof *band)
  with: malloc(100000 * sizeof *band)
