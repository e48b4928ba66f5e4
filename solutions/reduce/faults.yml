- name: passes on its own elements alone
  file: mpi/reduce.c
  replace: MPI_Send(total,
  with: MPI_Send(in->send,
  finding: wrong_result

- name: leaves the loop when a partner is missing
  file: mpi/reduce.c
  replace: (node + step >= in->ranks) continue
  with: (node + step >= in->ranks) break
  finding: deadlock

- name: starts from zeros
  file: common/kernels/combine.h
  replace: memcpy(total, arrays, bytes); for (int rank = 1;
  with: memset(total, 0, bytes); for (int rank = 0;
  finding: wrong_result

- name: compares in single precision
  file: common/kernels/combine.h
  replace: part[i] < total[i]
  with: (float)part[i] < (float)total[i]
  finding: wrong_result

- name: has room for 100000 integers
  file: mpi/reduce.c
  replace: malloc(portion_bytes(in) + 1)
  with: malloc(100000 * sizeof(int))
