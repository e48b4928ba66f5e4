- name: loses the remainder
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: swaps the weights 4 and 2
  file: common/simpson.h
  replace: place % 2 == 1
  with: place % 2 == 0
  finding: wrong_result

- name: accepts an odd n
  file: common/simpson.h
  replace: "&& in->n % 2 == 0"
  with: ""
  finding: validation

- name: weighs a node by its last axis alone
  file: common/kernels/nodes.h
  replace: weight *= axis_weight
  with: weight = axis_weight
  finding: wrong_result

- name: sends only the first width
  file: common/kernels/share_box.h
  replace: MPI_Bcast(region.width, in->dimensions,
  with: MPI_Bcast(region.width, 1,
  finding: wrong_result

- name: keeps the start of a block in 16 bits
  file: common/kernels/own_block.h
  replace: int first = block_start
  with: uint16_t first = block_start
