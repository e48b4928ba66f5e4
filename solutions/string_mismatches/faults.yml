- name: expects a to be the longer
  file: common/mismatches.h
  replace: abs(in->a_length - in->b_length)
  with: in->a_length - in->b_length
  finding: wrong_result

- name: adds the extra bytes on every rank
  file: mpi/string_mismatches.c
  replace: MPI_Reduce(&found, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD); if (own_rank() == 0) task->out->count += extra_bytes(in);
  with: found += extra_bytes(in); MPI_Reduce(&found, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  finding: wrong_result

- name: reads b up to the length of a
  file: mpi/string_mismatches.c
  replace: n = shorter_length(in)
  with: n = in->a_length

- name: loses the remainder
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: has room for 100000 bytes
  file: common/kernels/text.h
  replace: malloc((size_t)counts[rank] + 1)
  with: malloc(100000)
