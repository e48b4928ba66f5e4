- name: skews b by its row
  file: common/kernels/cannon_steps.h
  replace: shift(&g, b, UP, column)
  with: shift(&g, b, UP, row)

- name: takes n for a multiple of the grid's side
  file: common/kernels/grid.h
  replace: (n + g.side - 1) / g.side
  with: n / g.side

- name: is serial unless the rank count is a square
  file: common/kernels/grid.h
  replace: g.side++;
  with: g.side++; if (g.side * g.side != ranks) g.side = 1;
  finding: not_parallel

- name: keeps only the last product of blocks
  file: common/kernels/add_product.h
  replace: c[i * size + j] += sum
  with: c[i * size + j] = sum
  finding: wrong_result

- name: keeps an index in 16 bits
  file: common/kernels/add_product.h
  replace: a[i * size + l]
  with: a[(uint16_t)(i * size + l)]
