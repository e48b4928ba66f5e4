- name: stops before the gap of 1
  file: common/kernels/shell_sort.h
  replace: gap > 0
  with: gap > 1
  finding: wrong_result

- name: never moves a value to the front of its chain
  file: common/kernels/shell_sort.h
  replace: hole >= gap
  with: hole > gap
  finding: wrong_result

- name: drops the tail of the second run
  file: common/kernels/merge_tree.h
  replace: while (j < b.count) *next++
  with: if (j < b.count) *next++
  finding: wrong_result

- name: stops the tree a level early
  file: common/kernels/merge_tree.h
  replace: step < ranks; step *= 2
  with: step <= ranks / 2; step *= 2
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/sequence.h
  replace: malloc(((size_t)count + 1) * sizeof(element))
  with: malloc(100000 * sizeof(element))
