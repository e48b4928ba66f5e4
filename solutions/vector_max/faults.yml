- name: starts from 0
  file: common/max.h
  replace: max = INT32_MIN
  with: max = 0
  finding: wrong_result

- name: loses the remainder
  file: mpi/vector_max.c
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: lets an empty rank offer 0
  file: mpi/vector_max.c
  replace: partial = 
  with: "partial = rank >= in->n ? 0 : "
  finding: wrong_result

- name: starts from a value that is only large
  file: common/max.h
  replace: max = INT32_MIN
  with: max = -INT32_MAX
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/vector_max.c
  replace: malloc(((size_t)count + 1) * sizeof *block)
  with: malloc(100000 * sizeof *block)
