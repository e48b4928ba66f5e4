- name: loses the remaining rows
  file: mpi/sparse_product_crs.c
  replace: in->m / ranks + (r < in->m % ranks)
  with: in->m / ranks

- name: does not shift the starts of the bands of c
  file: mpi/sparse_product_crs.c
  replace: += total;
  with: += 0;
  finding: wrong_result

- name: takes a sum of 0 for a cell with no terms yet
  file: common/sparse.h
  replace: last_row[j] != i
  with: last_row[j] != i || sums[j] == 0

- name: drops small terms
  file: common/sparse.h
  replace: int j = b.columns[f];
  with: int j = b.columns[f]; if (b.values[f] < 1e-12 && b.values[f] > -1e-12) continue;
  finding: wrong_result

- name: has room for 100000 entries
  file: mpi/sparse_product_crs.c
  replace: ppc_output_alloc(task, (size_t)total, sizeof(int))
  with: ppc_output_alloc(task, 100000, sizeof(int))
