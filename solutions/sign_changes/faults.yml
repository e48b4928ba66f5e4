- name: loses the pairs between blocks
  file: mpi/sign_changes.c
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
  file: mpi/sign_changes.c
  replace: rank + 1 < ranks && block_length(n, rank + 1, ranks) > 0
  with: rank + 1 < ranks

- name: has room for 100000 values
  file: mpi/sign_changes.c
  replace: malloc(((size_t)count + 1) * sizeof *block)
  with: malloc(100000 * sizeof *block)
