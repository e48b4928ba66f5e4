- name: adds in 32 bits
  file: common/sum.h
  replace: int64_t sum = 0
  with: int32_t sum = 0

- name: gives every block the same start
  file: mpi/vector_sum.c
  replace: starts[r - 1] + counts[r - 1]
  with: starts[r - 1]
  finding: wrong_result

- name: reads the vector where it was never sent
  file: mpi/vector_sum.c
  replace: sum_of(block, count)
  with: sum_of(task->in->values + starts[rank], count)

- name: lets an empty rank skip the reduction
  file: mpi/vector_sum.c
  replace: MPI_Reduce(
  with: if (count > 0 || rank == 0) MPI_Reduce(

- name: has room for 100000 values
  file: mpi/vector_sum.c
  replace: malloc((size_t)(count + 1) * sizeof *block)
  with: malloc(100000 * sizeof *block)
