- name: loses the remainder
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: divides whole numbers
  file: mpi/vector_mean.c
  replace: (double)sum / in->n
  with: (double)(sum / in->n)
  finding: wrong_result

- name: divides in single precision
  file: mpi/vector_mean.c
  replace: (double)sum / in->n
  with: (float)sum / (float)in->n
  finding: wrong_result

- name: accepts an empty vector
  file: seq/vector_mean.c
  replace: n >= 1
  with: n >= 0
  finding: validation

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
