- name: loses the remainder
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: every rank draws the same points
  file: mpi/integral_monte_carlo.c
  replace: own.first, own.end)
  with: 0, own.end - own.first)
  finding: not_parallel

- name: never seeds rand
  file: common/sampling.h
  replace: random_fraction(i)
  with: ({ int rand(void); rand() / 0x1p31; })
  finding: not_parallel

- name: draws from 0 instead of a
  file: common/sampling.h
  replace: in->f(in->a +
  with: in->f(0 +
  finding: wrong_result

- name: forgets the length of the interval
  file: mpi/integral_monte_carlo.c
  replace: (in->b - in->a) * sum
  with: sum
  finding: wrong_result

- name: takes a regular grid
  file: common/sampling.h
  replace: random_fraction(i)
  with: (i + 0.5) / in->n
  finding: wrong_result

- name: keeps the start of a block in 16 bits
  file: common/kernels/own_block.h
  replace: int first = block_start
  with: uint16_t first = block_start
