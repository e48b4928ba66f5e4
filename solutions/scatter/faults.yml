- name: takes every subtree for whole
  file: mpi/scatter.c
  replace: "node + span <= in->ranks ? span : in->ranks - node"
  with: span

- name: does not turn the portions for another root
  file: mpi/scatter.c
  replace: else if (in->root != 0)
  with: else if (false)
  finding: wrong_result

- name: leaves out the root's own portion
  file: mpi/scatter.c
  replace: if (portions != task->out->recv)
  with: if (node != 0 && portions != task->out->recv)
  finding: wrong_result

- name: accepts a root beyond the last rank
  file: seq/scatter.c
  replace: task->in->root < task->in->ranks
  with: task->in->root <= task->in->ranks
  finding: validation

- name: keeps the count in 16 bits
  file: mpi/scatter.c
  replace: portion = (size_t)in->count
  with: portion = (uint16_t)in->count
