- name: leaves the portions in the order of the nodes
  file: mpi/gather.c
  replace: put_in_rank_order(in, portions, task->out->recv)
  with: memcpy(task->out->recv, portions, (size_t)nodes * portion)
  finding: wrong_result

- name: takes every subtree for whole
  file: mpi/gather.c
  replace: "node + span <= in->ranks ? span : in->ranks - node"
  with: span

- name: takes the portions in the order of arrival
  file: mpi/gather.c
  replace: rank_of(in, node + step)
  with: MPI_ANY_SOURCE

- name: takes every element for an int
  file: common/arguments.h
  replace: ppc_type_size(in->type)
  with: sizeof(int)

- name: keeps the count in 16 bits
  file: mpi/gather.c
  replace: MPI_Send(portions, nodes * in->count,
  with: MPI_Send(portions, nodes * (uint16_t)in->count,
