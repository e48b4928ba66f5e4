- name: leaves parts of two values unsorted
  file: common/kernels/quicksort.h
  replace: count < 2
  with: count <= 2
  finding: wrong_result

- name: scans past the equals of the pivot
  file: common/kernels/quicksort.h
  replace: values[left] < pivot
  with: values[left] <= pivot

- name: merges only whole groups of ranks
  file: common/kernels/batcher.h
  replace: group < ranks
  with: 2 * group <= ranks
  finding: wrong_result

- name: sends on both sides before receiving
  file: common/kernels/merge_split.h
  replace: MPI_Sendrecv(mine, size, ELEMENT_TYPE, partner, 0, theirs,
  with: MPI_Send(mine, size, ELEMENT_TYPE, partner, 0, MPI_COMM_WORLD); MPI_Recv(theirs,
  finding: deadlock

- name: has room for blocks of 100000 values
  file: common/kernels/batcher.h
  replace: malloc(2 * (size_t)size * sizeof *spare)
  with: malloc(2 * 100000 * sizeof *spare)
