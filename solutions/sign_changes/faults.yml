- name: loses the pairs between blocks
  file: common/kernels/neighbours.h
  replace: return count + has_next
  with: return count
  finding: wrong_result

- name: takes zero for positive
  file: common/pairs.h
  replace: (value > 0) - (value < 0)
  with: (value >= 0) - (value < 0)
  finding: wrong_result

- name: multiplies the values in 32 bits
  file: common/pairs.h
  replace: sign_of(left) * sign_of(right)
  with: left * right

- name: waits for a value from an empty block
  file: common/kernels/neighbours.h
  replace: rank + 1 < ranks && part_size(n, rank + 1, ranks) > 0
  with: rank + 1 < ranks

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
