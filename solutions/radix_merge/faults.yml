- name: ignores the sign
  file: common/kernels/radix_sort.h
  replace: (uint32_t)value ^ UINT32_C(0x80000000)
  with: (uint32_t)value
  finding: wrong_result

- name: places the values in reverse, which is not stable
  file: common/kernels/radix_sort.h
  replace: for (int i = 0; i < count; i++) to[
  with: for (int i = count - 1; i >= 0; i--) to[
  finding: wrong_result

- name: merges by subtraction
  file: common/kernels/merge_tree.h
  replace: a.values[i] <= b.values[j]
  with: a.values[i] - b.values[j] <= 0

- name: loses the remainder
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/sequence.h
  replace: malloc(((size_t)count + 1) * sizeof(element))
  with: malloc(100000 * sizeof(element))
