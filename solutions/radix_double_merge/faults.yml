- name: flips only the sign bit, as for integers
  file: common/kernels/radix_sort_doubles.h
  replace: "bits & sign ? UINT64_MAX : sign"
  with: sign
  finding: wrong_result

- name: takes -0.0 for positive
  file: common/kernels/radix_sort_doubles.h
  replace: bits & sign ? UINT64_MAX
  with: value < 0 ? UINT64_MAX
  finding: wrong_result

- name: skips the lowest bits
  file: common/kernels/radix_sort_doubles.h
  replace: int shift = 0
  with: int shift = 16
  finding: wrong_result

- name: merges in single precision
  file: common/kernels/merge_tree.h
  replace: a.values[i] <= b.values[j]
  with: (float)a.values[i] <= (float)b.values[j]
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/sequence.h
  replace: malloc(((size_t)count + 1) * sizeof(element))
  with: malloc(100000 * sizeof(element))
