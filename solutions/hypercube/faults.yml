- name: corrects the bits from the lowest, through missing corners
  file: mpi/hypercube.c
  replace: "to_clear ? to_clear : to_set"
  with: to_clear | to_set

- name: corrects several bits in one hop
  file: mpi/hypercube.c
  replace: bits & -bits
  with: bits
  finding: pattern

- name: accepts only a power of two
  file: common/kernels/message.h
  replace: in->count >= 0 &&
  with: in->count >= 0 && (in->ranks & (in->ranks - 1)) == 0 &&
  finding: validation

- name: forgets a message to the source itself
  file: common/kernels/route.h
  replace: if (rank == in->root) copy_message
  with: if (rank == in->root && rank != in->destination) copy_message
  finding: wrong_result

- name: sends at most 100000 elements
  file: common/kernels/route.h
  replace: MPI_Send(message, in->count,
  with: "MPI_Send(message, in->count < 100000 ? in->count : 100000,"
