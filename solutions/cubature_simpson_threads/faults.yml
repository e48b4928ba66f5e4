- name: has no reduction
  file: omp/cubature_simpson.c
  replace: "reduction(+ : sum)"
  with: ""
  finding: race

- name: shares the point between threads
  file: common/simpson.h
  replace: double point[MOST_DIMENSIONS];
  with: static double point[MOST_DIMENSIONS];
  finding: race

- name: reads a sum without joining its thread
  file: threads/cubature_simpson.c
  replace: pthread_join(threads[t], NULL);
  with: ""
  finding: race

- name: loses the remainder
  file: threads/cubature_simpson.c
  replace: block_start(nodes, t + 1, count)
  with: block_start(nodes, t, count) + nodes / count
  finding: wrong_result

- name: forgets the pieces before this one
  file: tbb/cubature_simpson.cpp
  replace: return sum + sum_terms
  with: return sum_terms
  finding: wrong_result

- name: reduces over the ranks, but not over the threads
  file: all/cubature_simpson.c
  replace: "reduction(+ : sum)"
  with: ""
  finding: race

- name: counts the nodes in 16 bits
  file: common/simpson.h
  replace: int count = 1;
  with: uint16_t count = 1;
