- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: takes the matrix for square
  file: common/sums.h
  replace: (size_t)i * (size_t)columns
  with: (size_t)i * (size_t)rows

- name: never clears the sums
  file: common/sums.h
  replace: for (int j = 0; j < columns; j++) sums[j] = 0;
  with: // The sums start as zeros.

- name: lets a rank without rows skip the reduction
  file: mpi/column_sums.c
  replace: MPI_Reduce(
  with: if (rows > 0 || own_rank() == 0) MPI_Reduce(

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
