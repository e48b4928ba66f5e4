- name: multiplies part by part
  file: common/sparse.h
  replace: b.values[e] * a.values[f]
  with: creal(b.values[e]) * creal(a.values[f]) + I * cimag(b.values[e]) * cimag(a.values[f])
  finding: wrong_result

- name: clears only the real part of a sum
  file: common/sparse.h
  replace: sums[i] = 0;
  with: sums[i] = I * cimag(sums[i]);

- name: allocates one double for each entry
  file: mpi/complex_product_ccs.c
  replace: (size_t)total, sizeof(double complex)
  with: (size_t)total, sizeof(double)

- name: adds in single precision
  file: common/sparse.h
  replace: double complex *sums
  with: float complex *sums
  finding: wrong_result

- name: has room for 100000 entries
  file: mpi/complex_product_ccs.c
  replace: ppc_output_alloc(task, (size_t)total, sizeof(int))
  with: ppc_output_alloc(task, 100000, sizeof(int))
