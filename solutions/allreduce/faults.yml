- name: relies on buffered sends
  file: mpi/allreduce.c
  replace: MPI_Sendrecv(total, in->count, type, partner, 0, part,
  with: |
    MPI_Send(total, in->count, type, partner, 0, MPI_COMM_WORLD);
    MPI_Recv(part,
  finding: deadlock

- name: sends a rank beyond the core a partial result
  file: mpi/allreduce.c
  replace: MPI_Send(total, in->count, type, outsider
  with: MPI_Send(part, in->count, type, outsider
  finding: wrong_result

- name: compares by subtraction
  file: common/kernels/combine.h
  replace: part[i] > total[i]
  with: part[i] - total[i] > 0

- name: adds in single precision
  file: common/kernels/combine.h
  replace: total[i] += part[i]
  with: total[i] += (float)part[i]
  finding: wrong_result

- name: has room for 100000 integers
  file: mpi/allreduce.c
  replace: malloc(portion_bytes(in) + 1)
  with: malloc(100000 * sizeof(int))
