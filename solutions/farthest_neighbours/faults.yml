- name: loses the pairs between blocks
  file: common/kernels/neighbours.h
  replace: return count + has_next
  with: return count
  finding: wrong_result

- name: keeps the last of equal gaps
  file: common/pairs.h
  replace: gap > best.gap
  with: gap >= best.gap
  finding: wrong_result

- name: subtracts in 32 bits
  file: common/pairs.h
  replace: (int64_t)values[i + 1] - values[i]
  with: values[i + 1] - values[i]

- name: gives the index within the block
  file: mpi/farthest_neighbours.c
  replace: own_start(in->n) + local.index
  with: local.index
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
