- name: multiplies part by part
  file: common/kernels/sparse.h
  replace: a.values[e] * b.values[f]
  with: creal(a.values[e]) * creal(b.values[f]) + I * cimag(a.values[e]) * cimag(b.values[f])
  finding: wrong_result

- name: clears only the real part of a sum
  file: common/kernels/sparse.h
  replace: sums[j] = 0;
  with: sums[j] = I * cimag(sums[j]);

- name: allocates one double for each entry
  file: common/kernels/sparse_bands.h
  replace: (size_t)total, sizeof(number)
  with: (size_t)total, sizeof(double)

- name: adds in single precision
  file: common/kernels/sparse.h
  replace: number *sums
  with: float complex *sums
  finding: wrong_result

- name: has room for 100000 entries
  file: common/kernels/sparse_bands.h
  replace: ppc_output_alloc(task, (size_t)total, sizeof(int))
  with: ppc_output_alloc(task, 100000, sizeof(int))
