- name: conjugates a factor
  file: common/kernels/sparse.h
  replace: a.values[e] * b.values[f]
  with: conj(a.values[e]) * b.values[f]
  finding: wrong_result

- name: takes a value with no real part for 0
  file: common/kernels/sparse.h
  replace: int l = a.columns[e];
  with: int l = a.columns[e]; if (creal(a.values[e]) == 0) continue;
  finding: wrong_result

- name: broadcasts one double for each entry
  file: common/kernels/sparse_bands.h
  replace: entries, NUMBER_TYPE
  with: entries, MPI_DOUBLE

- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks

- name: has room for 100000 entries
  file: common/kernels/sparse_bands.h
  replace: ppc_output_alloc(task, (size_t)total, sizeof(int))
  with: ppc_output_alloc(task, 100000, sizeof(int))
