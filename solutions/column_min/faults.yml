- name: loses the remaining rows
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: takes the matrix for square
  file: common/minima.h
  replace: (size_t)i * (size_t)columns
  with: (size_t)i * (size_t)rows

- name: starts from 0
  file: common/minima.h
  replace: minima[j] = INT32_MAX
  with: minima[j] = 0
  finding: wrong_result

- name: starts from a first row that an empty band lacks
  file: common/minima.h
  replace: minima[j] = INT32_MAX
  with: minima[j] = values[j]

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
