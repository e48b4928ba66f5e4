- name: loses the remainder
  file: mpi/dot_product.c
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: adds in single precision
  file: common/dot.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: reads b where it was never sent
  file: mpi/dot_product.c
  replace: dot(a, b,
  with: dot(a, in->b,

- name: scatters a twice
  file: mpi/dot_product.c
  replace: scatter_blocks(in->b,
  with: scatter_blocks(in->a,
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/dot_product.c
  replace: malloc(((size_t)count + 1) * sizeof *block)
  with: malloc(100000 * sizeof *block)
