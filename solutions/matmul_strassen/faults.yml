- name: takes every size for even
  file: common/strassen.h
  replace: (n + 1) / 2
  with: n / 2

- name: adds M5 to C11
  file: common/strassen.h
  replace: "{-1, 1, 0, 0}"
  with: "{1, 1, 0, 0}"
  finding: wrong_result

- name: adds in single precision
  file: common/strassen.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: gives each rank the same number of products
  file: mpi/matmul_strassen.c
  replace: int which = rank; which < PRODUCTS; which += ranks
  with: int which = rank; which < PRODUCTS / ranks * ranks; which += ranks
  finding: wrong_result

- name: is serial unless each product has a rank
  file: mpi/matmul_strassen.c
  replace: if (n <= CUT_OFF) { if (rank == 0) multiply_plainly(
  with: if (n <= CUT_OFF || ranks < PRODUCTS) { if (rank == 0) multiply(
  finding: not_parallel

- name: has room for 16384 cells in a quarter
  file: common/strassen.h
  replace: calloc((size_t)n * (size_t)n,
  with: calloc(16384,
