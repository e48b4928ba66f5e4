- name: compares by subtraction
  file: common/kernels/quicksort.h
  replace: values[left] < pivot
  with: values[left] - pivot < 0

- name: takes the split for the place of the pivot
  file: common/kernels/quicksort.h
  replace: quicksort(values + split, count - split)
  with: quicksort(values + split + 1, count - split - 1)
  finding: wrong_result

- name: loses the remainder
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: takes the rank count for a power of two
  file: common/kernels/merge_tree.h
  replace: if (rank + step < ranks) mine
  with: mine

- name: has room for 100000 values
  file: common/kernels/sequence.h
  replace: malloc(((size_t)count + 1) * sizeof(element))
  with: malloc(100000 * sizeof(element))
