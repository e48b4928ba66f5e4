- name: takes the matrices for square
  file: mpi/sparse_product_ccs.c
  replace: in->a_count, in->m)
  with: in->a_count, in->n)

- name: leaves out the last start of a
  file: common/kernels/sparse_bands.h
  replace: MPI_Bcast(b.starts, b.rows + 1,
  with: MPI_Bcast(b.starts, b.rows,

- name: expects no more entries than the factors have
  file: common/kernels/sparse.h
  replace: new_matrix(a.rows, most_entries(a, b, width))
  with: new_matrix(a.rows, 2 * (entry_count(a) + entry_count(b)))

- name: stores a cell once for each term
  file: common/kernels/sparse.h
  replace: last_row[j] = i;
  with: ""

- name: adds in single precision
  file: common/kernels/sparse.h
  replace: number *sums
  with: float *sums
  finding: wrong_result

- name: has room for 100000 entries
  file: common/kernels/sparse_bands.h
  replace: ppc_output_alloc(task, (size_t)total, sizeof(int))
  with: ppc_output_alloc(task, 100000, sizeof(int))
