- name: starts from 0
  file: common/min.h
  replace: min = INT32_MAX
  with: min = 0
  finding: wrong_result

- name: loses the remainder
  file: mpi/matrix_min.c
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: lets an empty rank offer 0
  file: mpi/matrix_min.c
  replace: partial = 
  with: "partial = rank >= cells ? 0 : "
  finding: wrong_result

- name: accepts a matrix without columns
  file: seq/matrix_min.c
  replace: columns >= 1
  with: columns >= 0
  finding: validation

- name: has room for 100000 values
  file: mpi/matrix_min.c
  replace: malloc(((size_t)count + 1) * sizeof *block)
  with: malloc(100000 * sizeof *block)
