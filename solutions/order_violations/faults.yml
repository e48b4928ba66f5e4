- name: loses the pairs between blocks
  file: common/kernels/neighbours.h
  replace: return count + has_next
  with: return count
  finding: wrong_result

- name: counts equal neighbours
  file: common/pairs.h
  replace: left > right
  with: left >= right
  finding: wrong_result

- name: subtracts in 32 bits
  file: common/pairs.h
  replace: left > right
  with: right - left < 0

- name: lends the wrong end of its block
  file: common/kernels/neighbours.h
  replace: "&block[0]"
  with: "&block[count - 1]"
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
