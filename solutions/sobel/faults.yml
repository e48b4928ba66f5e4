- name: lets a strong edge wrap around
  file: common/pixel.h
  replace: "(magnitude < 255 ? magnitude : 255)"
  with: magnitude

- name: rounds to the nearest level
  file: common/pixel.h
  replace: (int)sqrt(gx * gx + gy * gy)
  with: (int)(sqrt(gx * gx + gy * gy) + 0.5)

- name: sends the first row both ways
  file: mpi/sobel.c
  replace: MPI_Isend(last,
  with: MPI_Isend(first,

- name: takes an empty band for a neighbour
  file: common/kernels/filter_bands.h
  replace: rank + 1 < ranks && counts[rank + 1] > 0
  with: rank + 1 < ranks

- name: has room for 100000 bytes
  file: common/kernels/filter_bands.h
  replace: result = malloc((size_t)counts[rank] + 1)
  with: result = malloc(100000)
