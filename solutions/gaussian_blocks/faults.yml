- name: misses the diagonal neighbours
  file: mpi/gaussian_blocks.c
  replace: shift(last, below, frame, above, stride, MPI_UINT8_T)
  with: shift(last + 1, below, frame + 1, above, block.columns, MPI_UINT8_T)

- name: takes the grid for square
  file: mpi/gaussian_blocks.c
  replace: rank + grid[1]
  with: rank + grid[0]

- name: takes an empty block for a neighbour
  file: mpi/gaussian_blocks.c
  replace: block.left + block.columns < in->width
  with: rank % grid[1] < grid[1] - 1

- name: rounds down
  file: common/kernels/gaussian.h
  replace: (sum + 8) / 16
  with: sum / 16

- name: keeps an offset in 16 bits
  file: mpi/gaussian_blocks.c
  replace: in->pixels + block.top * in->width
  with: in->pixels + (uint16_t)(block.top * in->width)
