- name: keeps the key in 32 bits
  file: common/radix_sort.h
  replace: static inline uint64_t key_of
  with: static inline uint32_t key_of

- name: pads with the greatest finite double
  file: mpi/radix_double_batcher.c
  replace: padded[i] = INFINITY
  with: padded[i] = 1.7976931348623157e308
  finding: wrong_result

- name: breaks ties so that both ranks keep the same zero
  file: mpi/radix_double_batcher.c
  replace: mine[i] >= theirs[j]
  with: mine[i] > theirs[j]
  finding: wrong_result

- name: merges only whole groups of ranks
  file: mpi/radix_double_batcher.c
  replace: group < ranks
  with: 2 * group <= ranks
  finding: wrong_result

- name: has room for blocks of 100000 values
  file: mpi/radix_double_batcher.c
  replace: malloc(2 * (size_t)size * sizeof *theirs)
  with: malloc(2 * 100000 * sizeof *theirs)
