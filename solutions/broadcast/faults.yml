- name: stops at the last whole round
  file: mpi/broadcast.c
  replace: step = 1; step < in->ranks
  with: step = 1; 2 * step <= in->ranks
  finding: wrong_result

- name: forgets to number the ranks from the root
  file: mpi/broadcast.c
  replace: (rank - in->root + in->ranks) % in->ranks
  with: rank

- name: takes a double for four bytes
  file: mpi/broadcast.c
  replace: ppc_mpi_type(in->type)
  with: "in->type == PPC_INT ? MPI_INT : MPI_FLOAT"
  finding: wrong_result

- name: lets the library broadcast
  file: mpi/broadcast.c
  replace: for (int step = 1; step < in->ranks;
  with: |
    MPI_Bcast(data, in->count, type, in->root, MPI_COMM_WORLD);
    for (int step = 1; false;
  finding: forbidden_call

- name: keeps the count in 16 bits
  file: mpi/broadcast.c
  replace: MPI_Send(data, in->count,
  with: MPI_Send(data, (uint16_t)in->count,
