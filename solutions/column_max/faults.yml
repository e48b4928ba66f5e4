- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: takes the matrix for square
  file: common/maxima.h
  replace: (size_t)i * (size_t)columns
  with: (size_t)i * (size_t)rows

- name: starts from 0
  file: common/maxima.h
  replace: maxima[j] = INT32_MIN
  with: maxima[j] = 0
  finding: wrong_result

- name: starts from a first row that an empty band lacks
  file: common/maxima.h
  replace: maxima[j] = INT32_MIN
  with: maxima[j] = values[j]

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
