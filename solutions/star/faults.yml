- name: goes from leaf to leaf
  file: mpi/star.c
  replace: "at == CENTRE ? in->destination : CENTRE"
  with: in->destination
  finding: pattern

- name: makes every rank wait for the message
  file: common/kernels/route.h
  replace: if (rank == next)
  with: if (rank != at)
  finding: deadlock

- name: forgets a message to the source itself
  file: common/kernels/route.h
  replace: if (rank == in->root) copy_message
  with: if (rank == in->root && rank != in->destination) copy_message
  finding: wrong_result

- name: accepts a destination beyond the last rank
  file: common/kernels/message.h
  replace: is_rank(in, in->destination)
  with: in->destination >= 0
  finding: validation

- name: sends at most 100000 elements
  file: common/kernels/route.h
  replace: MPI_Send(message, in->count,
  with: "MPI_Send(message, in->count < 100000 ? in->count : 100000,"
