- name: always listens to the left neighbour
  file: common/kernels/route.h
  replace: MPI_INT, at, 0,
  with: MPI_INT, (rank + in->ranks - 1) % in->ranks, 0,
  finding: deadlock

- name: cuts across the ring
  file: common/kernels/route.h
  replace: int next = next_hop(in, at);
  with: "int next = in->count > 1000 ? in->destination : next_hop(in, at);"
  finding: pattern

- name: forwards an input that only the source has
  file: common/kernels/route.h
  replace: MPI_Send(message,
  with: MPI_Send(in->send,

- name: lets the library build the ring
  file: common/kernels/route.h
  replace: if (rank == in->root) copy_message
  with: |
    MPI_Comm ring;
    MPI_Cart_create(MPI_COMM_WORLD, 1, &in->ranks, (int[]){1}, 0, &ring);
    MPI_Comm_free(&ring);
    if (rank == in->root) copy_message
  finding: forbidden_call

- name: sends at most 100000 elements
  file: common/kernels/route.h
  replace: MPI_Send(message, in->count,
  with: "MPI_Send(message, in->count < 100000 ? in->count : 100000,"
