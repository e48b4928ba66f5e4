- name: conjugates a factor
  file: common/sparse.h
  replace: a.values[e] * b.values[f]
  with: conj(a.values[e]) * b.values[f]
  finding: wrong_result

- name: takes a value with no real part for 0
  file: common/sparse.h
  replace: int l = a.columns[e];
  with: int l = a.columns[e]; if (creal(a.values[e]) == 0) continue;
  finding: wrong_result

- name: broadcasts one double for each entry
  file: mpi/complex_product_crs.c
  replace: in->b_count, MPI_C_DOUBLE_COMPLEX
  with: in->b_count, MPI_DOUBLE

- name: loses the remaining rows
  file: mpi/complex_product_crs.c
  replace: in->m / ranks + (r < in->m % ranks)
  with: in->m / ranks

- name: has room for 100000 entries
  file: mpi/complex_product_crs.c
  replace: ppc_output_alloc(task, (size_t)total, sizeof(int))
  with: ppc_output_alloc(task, 100000, sizeof(int))
