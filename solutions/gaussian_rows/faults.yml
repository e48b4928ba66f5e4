- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks

- name: ignores the halos
  file: common/kernels/filter_bands.h
  replace: filter_rows(band, rows + 2, width, 1, rows, result)
  with: filter_rows(band + width, rows, width, 0, rows, result)

- name: takes an empty band for a neighbour
  file: common/kernels/filter_bands.h
  replace: rank + 1 < ranks && counts[rank + 1] > 0
  with: rank + 1 < ranks

- name: rounds halves down
  file: common/kernels/gaussian.h
  replace: (sum + 8) / 16
  with: (sum + 7) / 16

- name: has room for 100000 bytes
  file: common/kernels/filter_bands.h
  replace: result = malloc((size_t)counts[rank] + 1)
  with: result = malloc(100000)
