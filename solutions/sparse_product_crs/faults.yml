- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks

- name: does not shift the starts of the bands of c
  file: common/kernels/sparse_bands.h
  replace: += total;
  with: += 0;
  finding: wrong_result

- name: takes a sum of 0 for a cell with no terms yet
  file: common/kernels/sparse.h
  replace: last_row[j] != i
  with: last_row[j] != i || sums[j] == 0

- name: drops small terms
  file: common/kernels/sparse.h
  replace: int j = b.columns[f];
  with: int j = b.columns[f]; if (b.values[f] < 1e-12 && b.values[f] > -1e-12) continue;
  finding: wrong_result

- name: has room for 100000 entries
  file: common/kernels/sparse_bands.h
  replace: ppc_output_alloc(task, (size_t)total, sizeof(int))
  with: ppc_output_alloc(task, 100000, sizeof(int))
