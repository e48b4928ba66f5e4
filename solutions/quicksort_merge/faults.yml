- name: compares by subtraction
  file: common/quicksort.h
  replace: values[left] < pivot
  with: values[left] - pivot < 0

- name: takes the split for the place of the pivot
  file: common/quicksort.h
  replace: quicksort(values + split, count - split)
  with: quicksort(values + split + 1, count - split - 1)
  finding: wrong_result

- name: loses the remainder
  file: mpi/quicksort_merge.c
  replace: in->n / ranks + (r < in->n % ranks)
  with: in->n / ranks
  finding: wrong_result

- name: takes the rank count for a power of two
  file: mpi/quicksort_merge.c
  replace: if (rank + step < ranks) mine
  with: mine

- name: has room for 100000 values
  file: mpi/quicksort_merge.c
  replace: malloc(((size_t)count + 1) * sizeof(int32_t))
  with: malloc(100000 * sizeof(int32_t))
