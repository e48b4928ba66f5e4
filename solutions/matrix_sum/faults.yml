- name: loses the remainder
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: keeps a partial sum in 32 bits
  file: mpi/matrix_sum.c
  replace: partial = sum_of
  with: partial = (int32_t)sum_of
  finding: wrong_result

- name: takes the matrix for square
  file: mpi/matrix_sum.c
  replace: in->rows * in->columns
  with: in->rows * in->rows

- name: checks only the number of cells
  file: seq/matrix_sum.c
  replace: task->in->rows >= 0 && task->in->columns >= 0
  with: (int64_t)task->in->rows * task->in->columns >= 0
  finding: validation

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
