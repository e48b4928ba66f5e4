- name: skews b by its row
  file: mpi/matmul_cannon.c
  replace: shift(&g, b, UP, column)
  with: shift(&g, b, UP, row)

- name: takes n for a multiple of the grid's side
  file: common/blocks.h
  replace: (n + g.side - 1) / g.side
  with: n / g.side

- name: is serial unless the rank count is a square
  file: common/blocks.h
  replace: g.side++;
  with: g.side++; if (g.side * g.side != ranks) g.side = 1;
  finding: not_parallel

- name: keeps only the last product of blocks
  file: common/multiply.h
  replace: c[i * size + j] += sum
  with: c[i * size + j] = sum
  finding: wrong_result

- name: keeps an index in 16 bits
  file: common/multiply.h
  replace: a[i * size + l]
  with: a[(uint16_t)(i * size + l)]
