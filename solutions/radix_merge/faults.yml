- name: ignores the sign
  file: common/radix_sort.h
  replace: (uint32_t)value ^ UINT32_C(0x80000000)
  with: (uint32_t)value
  finding: wrong_result

- name: places the values in reverse, which is not stable
  file: common/radix_sort.h
  replace: for (int i = 0; i < count; i++) to[
  with: for (int i = count - 1; i >= 0; i--) to[
  finding: wrong_result

- name: merges by subtraction
  file: mpi/radix_merge.c
  replace: a.values[i] <= b.values[j]
  with: a.values[i] - b.values[j] <= 0

- name: loses the remainder
  file: mpi/radix_merge.c
  replace: in->n / ranks + (r < in->n % ranks)
  with: in->n / ranks
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/radix_merge.c
  replace: malloc(((size_t)count + 1) * sizeof(int32_t))
  with: malloc(100000 * sizeof(int32_t))
