- name: has no reduction
  file: omp/conjugate_gradients.c
  replace: "reduction(+ : pq)"
  with: ""
  finding: race

- name: does not wait for the new direction
  file: omp/conjugate_gradients.c
  replace: omp single
  with: omp single nowait
  finding: race

- name: advances before q is whole
  file: threads/conjugate_gradients.c
  replace: pthread_barrier_wait(&all->barrier); // q is whole.
  with: ""
  finding: race

- name: loses the remaining rows
  file: threads/conjugate_gradients.c
  replace: block_start(all->s.n, own->index + 1, all->count)
  with: first + all->s.n / all->count
  finding: wrong_result

- name: keeps one of two partial sums
  file: tbb/conjugate_gradients.cpp
  replace: std::plus<>()
  with: "[](double left, double) { return left; }"
  finding: wrong_result

- name: shares the pointer to a row between threads
  file: all/conjugate_gradients.c
  replace: multiply_row(&s, &band[i * n], starts[rank] + i);
  with: "{ static const double *row; row = &band[i * n]; multiply_row(&s, row, starts[rank] + i); }"
  finding: race
