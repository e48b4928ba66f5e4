- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: gathers at the places of the cells
  file: mpi/row_max.c
  replace: in->rows, 1,
  with: in->rows, in->columns,

- name: starts from 0
  file: common/maxima.h
  replace: max = row[0]; for (int j = 1;
  with: max = 0; for (int j = 0;
  finding: wrong_result

- name: skips the last column
  file: common/maxima.h
  replace: j < columns
  with: j < columns - 1
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
