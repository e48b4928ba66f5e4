- name: loses the remainder
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: every rank draws the same points
  file: mpi/cubature_monte_carlo.c
  replace: own.first, own.end)
  with: 0, own.end - own.first)
  finding: not_parallel

- name: never seeds rand
  file: common/sampling.h
  replace: random_fraction((uint64_t)i * MOST_DIMENSIONS + axis)
  with: ({ int rand(void); rand() / 0x1p31; })
  finding: not_parallel

- name: uses one random number for all coordinates
  file: common/sampling.h
  replace: i * MOST_DIMENSIONS + axis
  with: i
  finding: wrong_result

- name: takes the box for a cube
  file: common/sampling.h
  replace: volume *= region->width[axis]
  with: volume *= region->width[0]
  finding: wrong_result

- name: draws every coordinate from the first lower limit
  file: common/sampling.h
  replace: point[axis] = region->lower[axis]
  with: point[axis] = region->lower[0]
  finding: wrong_result

- name: keeps the start of a block in 16 bits
  file: common/kernels/own_block.h
  replace: int first = block_start
  with: uint16_t first = block_start
