- name: loses the remainder
  file: mpi/cubature_trapezoids.c
  replace: (int64_t)count * rank / ranks
  with: count / ranks * rank
  finding: wrong_result

- name: reads the limits where they were never sent
  file: mpi/cubature_trapezoids.c
  replace: if (rank == 0) region = read_box(in);
  with: region = read_box(in);

- name: halves a corner only once
  file: common/trapezoids.h
  replace: weight *= axis_weight(place, in->n);
  with: if (weight == 1) weight = axis_weight(place, in->n);
  finding: wrong_result

- name: counts n nodes along an axis
  file: common/trapezoids.h
  replace: count *= in->n + 1
  with: count *= in->n
  finding: wrong_result

- name: rank 0 does it all
  file: mpi/cubature_trapezoids.c
  replace: sum_nodes(in, &region, first, end)
  with: "sum_nodes(in, &region, 0, rank == 0 ? nodes : 0)"
  finding: not_parallel

- name: keeps the start of a block in 16 bits
  file: mpi/cubature_trapezoids.c
  replace: int first = block_start
  with: uint16_t first = block_start
