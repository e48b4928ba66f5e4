- name: loses the remainder
  file: mpi/cubature_simpson.c
  replace: (int64_t)count * rank / ranks
  with: count / ranks * rank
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
  file: common/simpson.h
  replace: weight *= axis_weight
  with: weight = axis_weight
  finding: wrong_result

- name: sends only the first width
  file: mpi/cubature_simpson.c
  replace: MPI_Bcast(region.width, in->dimensions,
  with: MPI_Bcast(region.width, 1,
  finding: wrong_result

- name: keeps the start of a block in 16 bits
  file: mpi/cubature_simpson.c
  replace: int first = block_start
  with: uint16_t first = block_start
