- name: loses the remaining rows and columns
  file: common/cannon.h
  replace: block_start(count, block + 1, blocks)
  with: block_start(count, block, blocks) + count / blocks
  finding: wrong_result

- name: has no parallel loop
  file: omp/matmul_cannon.c
  replace: "#pragma omp parallel for collapse(2)"
  with: ""
  finding: not_parallel

- name: gives every thread the same argument
  file: threads/matmul_cannon.c
  replace: >-
    rows[t] = (grid_row){task, side, t};
    if (thrd_create(&threads[t], compute_row, &rows[t])
  with: >-
    rows[0] = (grid_row){task, side, t};
    if (thrd_create(&threads[t], compute_row, &rows[0])
  finding: race

- name: takes the end of a range for its last column
  file: tbb/matmul_cannon.cpp
  replace: Places(0, side, 0, side)
  with: Places(0, side, 0, side - 1)
  finding: wrong_result

- name: gives every thread all the rows
  file: all/matmul_cannon.c
  replace: omp parallel for
  with: omp parallel
  finding: race
