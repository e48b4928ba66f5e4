- name: loses the remainder
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: an empty block still adds its ends
  file: common/trapezoids.h
  replace: if (first == last) return 0;
  with: ""
  finding: wrong_result

- name: counts the last node of a block in full as well
  file: common/trapezoids.h
  replace: i < last
  with: i <= last
  finding: wrong_result

- name: refuses an interval of no length
  file: common/trapezoids.h
  replace: in->a <= in->b
  with: in->a < in->b
  finding: validation

- name: rank 0 does it all
  file: mpi/integral_trapezoids.c
  replace: own.first, own.end)
  with: "0, own_rank() == 0 ? in->n : 0)"
  finding: not_parallel

- name: keeps the start of a block in 16 bits
  file: common/kernels/own_block.h
  replace: int first = block_start
  with: uint16_t first = block_start
