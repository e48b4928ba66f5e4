- name: loses the remainder
  file: mpi/cubature_rectangles.c
  replace: (int64_t)count * rank / ranks
  with: count / ranks * rank
  finding: wrong_result

- name: reads the limits where they were never sent
  file: mpi/cubature_rectangles.c
  replace: if (rank == 0) region = read_box(in);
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
  file: mpi/cubature_rectangles.c
  replace: int first = block_start
  with: uint16_t first = block_start
