- name: loses the remaining rows
  file: mpi/row_min.c
  replace: rows / ranks + (rank < rows % ranks)
  with: rows / ranks
  finding: wrong_result

- name: gathers at the places of the cells
  file: mpi/row_min.c
  replace: locate_bands(in->rows, 1,
  with: locate_bands(in->rows, in->columns,

- name: starts from 0
  file: common/minima.h
  replace: min = row[0]; for (int j = 1;
  with: min = 0; for (int j = 0;
  finding: wrong_result

- name: skips the last column
  file: common/minima.h
  replace: j < columns
  with: j < columns - 1
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/row_min.c
  replace: malloc(((size_t)cells + 1) * sizeof *band)
  with: malloc(100000 * sizeof *band)
