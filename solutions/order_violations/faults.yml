- name: loses the pairs between blocks
  file: mpi/order_violations.c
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
  file: mpi/order_violations.c
  replace: "&block[0]"
  with: "&block[count - 1]"
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/order_violations.c
  replace: malloc(((size_t)count + 1) * sizeof *block)
  with: malloc(100000 * sizeof *block)
