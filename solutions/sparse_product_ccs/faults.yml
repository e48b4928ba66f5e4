- name: takes the matrices for square
  file: mpi/sparse_product_ccs.c
  replace: new_product(a, b, in->m)
  with: new_product(a, b, in->n)

- name: leaves out the last start of a
  file: mpi/sparse_product_ccs.c
  replace: MPI_Bcast(a.starts, in->k + 1,
  with: MPI_Bcast(a.starts, in->k,

- name: expects no more entries than the factors have
  file: common/sparse.h
  replace: new_matrix(b.columns, most_entries(a, b, height))
  with: new_matrix(b.columns, 2 * (entry_count(a) + entry_count(b)))

- name: stores a cell once for each term
  file: common/sparse.h
  replace: last_column[i] = j;
  with: ""

- name: adds in single precision
  file: common/sparse.h
  replace: double *sums
  with: float *sums
  finding: wrong_result

- name: has room for 100000 entries
  file: mpi/sparse_product_ccs.c
  replace: ppc_output_alloc(task, (size_t)total, sizeof(int))
  with: ppc_output_alloc(task, 100000, sizeof(int))
