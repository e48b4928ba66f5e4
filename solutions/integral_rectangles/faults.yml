- name: loses the remainder
  file: mpi/integral_rectangles.c
  replace: (int64_t)count * rank / ranks
  with: count / ranks * rank
  finding: wrong_result

- name: takes the left end of each step
  file: common/rectangles.h
  replace: (i + 0.5) * step
  with: i * step
  finding: wrong_result

- name: counts the rectangle at a block boundary twice
  file: mpi/integral_rectangles.c
  replace: rectangles_area(in, first, end)
  with: rectangles_area(in, first, end + (end < in->n))
  finding: wrong_result

- name: adds in single precision
  file: common/rectangles.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: every rank computes the whole integral
  file: mpi/integral_rectangles.c
  replace: rectangles_area(in, first, end)
  with: rectangles_area(in, 0, in->n) / ranks
  finding: not_parallel

- name: keeps the start of a block in 16 bits
  file: mpi/integral_rectangles.c
  replace: int first = block_start
  with: uint16_t first = block_start
