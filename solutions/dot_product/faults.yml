- name: loses the remainder
  file: common/kernels/parts.h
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
  replace: scatter_parts(in->b,
  with: scatter_parts(in->a,
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
