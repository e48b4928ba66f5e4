- name: loses the remaining rows
  file: mpi/gaussian_rows.c
  replace: height / ranks + (rank < height % ranks)
  with: height / ranks

- name: ignores the halos
  file: mpi/gaussian_rows.c
  replace: filter_rows(band, rows + 2, width, 1, rows, result)
  with: filter_rows(band + width, rows, width, 0, rows, result)

- name: takes an empty band for a neighbour
  file: mpi/gaussian_rows.c
  replace: rank + 1 < ranks && counts[rank + 1] > 0
  with: rank + 1 < ranks

- name: rounds halves down
  file: common/filter.h
  replace: (sum + 8) / 16
  with: (sum + 7) / 16

- name: has room for 100000 bytes
  file: mpi/gaussian_rows.c
  replace: result = malloc((size_t)counts[rank] + 1)
  with: result = malloc(100000)
