- name: loses the remainder
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: reads the limits where they were never sent
  file: common/kernels/share_box.h
  replace: if (own_rank() == 0) region = read_box(in);
  with: region = read_box(in);

- name: takes the corner of each cell
  file: common/rectangles.h
  replace: (place + 0.5)
  with: place
  finding: wrong_result

- name: takes the cells for cubes
  file: common/rectangles.h
  replace: cell_volume *= step[axis]
  with: cell_volume *= step[0]
  finding: wrong_result

- name: adds in single precision
  file: common/rectangles.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: keeps the start of a block in 16 bits
  file: common/kernels/own_block.h
  replace: int first = block_start
  with: uint16_t first = block_start
