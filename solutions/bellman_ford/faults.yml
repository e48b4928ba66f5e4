- name: takes a change in round n - 1 for a negative cycle
  file: mpi/bellman_ford.c
  replace: round <= in->n
  with: round < in->n + (in->n == 1)
  finding: wrong_result

- name: reports only a cycle that rank 0 sees
  file: mpi/bellman_ford.c
  replace: negative_cycle = changed
  with: negative_cycle = relax_edges(own, distances)
  finding: wrong_result

- name: lets a negative edge lower an infinite distance
  file: common/relax.h
  replace: if (from == UNREACHED) continue; for (int e = own.starts[i]; e < own.starts[i + 1]; e++) {
  with: for (int e = own.starts[i]; e < own.starts[i + 1]; e++) { if (own.weights[e] > 0 && from > UNREACHED - own.weights[e]) continue;
  finding: wrong_result

- name: keeps a distance in an int
  file: common/relax.h
  replace: int64_t through = from + own.weights[e]
  with: int through = (int)(from + own.weights[e])
  finding: wrong_result

- name: has room for 100000 values
  file: mpi/bellman_ford.c
  replace: malloc(((size_t)count + 1) * sizeof *part)
  with: malloc(100000 * sizeof *part)
