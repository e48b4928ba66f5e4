- name: sends straight to the destination
  file: mpi/line.c
  replace: "at < in->destination ? at + 1 : at - 1"
  with: in->destination
  finding: pattern

- name: only goes to the right
  file: common/kernels/route.h
  replace: at != in->destination;
  with: at < in->destination;
  finding: wrong_result

- name: forgets a message to the source itself
  file: common/kernels/route.h
  replace: if (rank == in->root) copy_message
  with: if (rank == in->root && rank != in->destination) copy_message
  finding: wrong_result

- name: lets a broadcast carry the message
  file: common/kernels/route.h
  replace: for (int at = in->root; at != in->destination;)
  with: |
    MPI_Bcast(message, in->count, MPI_INT, in->root, MPI_COMM_WORLD);
    for (int at = in->root; false;)
  finding: forbidden_call

- name: sends at most 100000 elements
  file: common/kernels/route.h
  replace: MPI_Send(message, in->count,
  with: "MPI_Send(message, in->count < 100000 ? in->count : 100000,"
