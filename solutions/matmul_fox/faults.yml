- name: lets a broadcast overwrite its own block of a
  file: mpi/matmul_fox.c
  replace: "column == owner ? own_a : received_a"
  with: own_a
  finding: wrong_result

- name: starts every row's broadcasts at column 0
  file: mpi/matmul_fox.c
  replace: (row + step) % g.side
  with: step
  finding: wrong_result

- name: splits the world, which the idle ranks have left
  file: mpi/matmul_fox.c
  replace: MPI_Comm_split(g.comm,
  with: MPI_Comm_split(MPI_COMM_WORLD,

- name: takes n for a multiple of the grid's side
  file: common/kernels/grid.h
  replace: (n + g.side - 1) / g.side
  with: n / g.side

- name: is serial unless the grid's side divides n
  file: common/kernels/grid.h
  replace: g.side++;
  with: g.side++; if (n % g.side != 0) g.side = 1;
  finding: not_parallel

- name: keeps an index in 16 bits
  file: common/kernels/add_product.h
  replace: a[i * size + l]
  with: a[(uint16_t)(i * size + l)]
