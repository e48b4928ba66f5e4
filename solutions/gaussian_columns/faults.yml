- name: starts each band as if all were equal
  file: mpi/gaussian_columns.c
  replace: "rank * share + (rank < longer ? rank : longer)"
  with: rank * share

- name: sends no column on the right
  file: mpi/gaussian_columns.c
  replace: int after = band.left + band.columns < in->width
  with: int after = 0

- name: takes the image for square
  file: mpi/gaussian_columns.c
  replace: in->pixels + parts[i].left, in->width
  with: in->pixels + parts[i].left, in->height

- name: wraps around at the border
  file: common/kernels/filter.h
  replace: if (index < 0) return 0
  with: if (index < 0) return size - 1

- name: has room for 100000 bytes
  file: mpi/gaussian_columns.c
  replace: own = malloc((size_t)counts[rank] + 1)
  with: own = malloc(100000)
