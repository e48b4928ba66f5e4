- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks

- name: sends no row below the band
  file: mpi/smoothing.c
  replace: "start + count < in->height * in->width ? in->width : 0"
  with: 0

- name: rounds down
  file: common/pixel.h
  replace: (sum + 4) / 9
  with: sum / 9

- name: sends to ranks that have no rows
  file: mpi/smoothing.c
  replace: other < ranks && counts[other] > 0
  with: other < ranks

- name: has room for 100000 bytes
  file: mpi/smoothing.c
  replace: result = malloc((size_t)counts[rank] + 1)
  with: result = malloc(100000)
