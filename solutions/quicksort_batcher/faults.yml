- name: leaves parts of two values unsorted
  file: common/quicksort.h
  replace: count < 2
  with: count <= 2
  finding: wrong_result

- name: scans past the equals of the pivot
  file: common/quicksort.h
  replace: values[left] < pivot
  with: values[left] <= pivot

- name: merges only whole groups of ranks
  file: mpi/quicksort_batcher.c
  replace: group < ranks
  with: 2 * group <= ranks
  finding: wrong_result

- name: sends on both sides before receiving
  file: mpi/quicksort_batcher.c
  replace: MPI_Sendrecv(mine, size, MPI_INT32_T, partner, 0, theirs,
  with: MPI_Send(mine, size, MPI_INT32_T, partner, 0, MPI_COMM_WORLD); MPI_Recv(theirs,
  finding: deadlock

- name: has room for blocks of 100000 values
  file: mpi/quicksort_batcher.c
  replace: malloc(2 * (size_t)size * sizeof *theirs)
  with: malloc(2 * 100000 * sizeof *theirs)
