- name: has no reduction
  file: omp/dijkstra.c
  replace: "reduction(nearest : next)"
  with: ""
  finding: race

- name: loses the remaining vertices
  file: omp/dijkstra.c
  replace: block_start(n, b, blocks), block_start(n, b + 1, blocks)
  with: b * (n / blocks), (b + 1) * (n / blocks)
  finding: wrong_result

- name: settles the winner in every block from every thread
  file: threads/dijkstra.cpp
  replace: candidates[t] = step(s, winner, first, end);
  with: settle(s, winner, 0, n); candidates[t] = find_nearest(s, first, end);
  finding: race

- name: keeps one of two candidates
  file: tbb/dijkstra.cpp
  replace: search_piece, nearer,
  with: "search_piece, [](candidate left, candidate) { return left; },"
  finding: wrong_result

- name: reduces over the ranks, but not over the threads
  file: all/dijkstra.c
  replace: "reduction(nearest : best)"
  with: ""
  finding: race
