- name: loses the remainder
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: reads the limits where they were never sent
  file: common/kernels/share_box.h
  replace: if (own_rank() == 0) region = read_box(in);
  with: region = read_box(in);

- name: halves a corner only once
  file: common/kernels/nodes.h
  replace: weight *= axis_weight(place, in->n);
  with: if (weight == 1) weight = axis_weight(place, in->n);
  finding: wrong_result

- name: counts n nodes along an axis
  file: common/kernels/nodes.h
  replace: count *= in->n + 1
  with: count *= in->n
  finding: wrong_result

- name: rank 0 does it all
  file: mpi/cubature_trapezoids.c
  replace: own.first, own.end)
  with: "0, own_rank() == 0 ? count_nodes(in) : 0)"
  finding: not_parallel

- name: keeps the start of a block in 16 bits
  file: common/kernels/own_block.h
  replace: int first = block_start
  with: uint16_t first = block_start
