- name: loses the remainder
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: takes the left end of each step
  file: common/rectangles.h
  replace: (i + 0.5) * step
  with: i * step
  finding: wrong_result

- name: counts the rectangle at a block boundary twice
  file: mpi/integral_rectangles.c
  replace: own.first, own.end)
  with: own.first, own.end + (own.end < in->n))
  finding: wrong_result

- name: adds in single precision
  file: common/rectangles.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: every rank computes the whole integral
  file: mpi/integral_rectangles.c
  replace: own.first, own.end)
  with: 0, in->n) / rank_count()
  finding: not_parallel

- name: keeps the start of a block in 16 bits
  file: common/kernels/own_block.h
  replace: int first = block_start
  with: uint16_t first = block_start
