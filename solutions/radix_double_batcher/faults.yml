- name: keeps the key in 32 bits
  file: common/kernels/radix_sort_doubles.h
  replace: static inline uint64_t key_of
  with: static inline uint32_t key_of

- name: pads with the greatest finite double
  file: mpi/radix_double_batcher.c
  replace: task->in, INFINITY
  with: task->in, 1.7976931348623157e308
  finding: wrong_result

- name: breaks ties so that both ranks keep the same zero
  file: common/kernels/merge_split.h
  replace: mine[i] >= theirs[j]
  with: mine[i] > theirs[j]
  finding: wrong_result

- name: merges only whole groups of ranks
  file: common/kernels/batcher.h
  replace: group < ranks
  with: 2 * group <= ranks
  finding: wrong_result

- name: has room for blocks of 100000 values
  file: common/kernels/batcher.h
  replace: malloc(2 * (size_t)size * sizeof *spare)
  with: malloc(2 * 100000 * sizeof *spare)
