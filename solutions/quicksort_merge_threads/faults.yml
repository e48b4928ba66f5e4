- name: merges without waiting for the task
  file: omp/quicksort_merge.c
  replace: "#pragma omp taskwait"
  with: ""
  finding: race

- name: lets every thread start the recursion
  file: omp/quicksort_merge.c
  replace: "#pragma omp single"
  with: ""
  finding: race

- name: joins only after the merge
  file: threads/quicksort_merge.cpp
  replace: left.join(); merge(values, spare, split, count);
  with: merge(values, spare, split, count); left.join();
  finding: race

- name: shares the spare space between the halves
  file: threads/quicksort_merge.cpp
  replace: spare + split
  with: spare
  finding: race

- name: waits only after the merge
  file: tbb/quicksort_merge.cpp
  replace: left.wait(); merge(values, spare, split, count);
  with: merge(values, spare, split, count); left.wait();
  finding: race

- name: loses the remainder
  file: all/quicksort_merge.c
  replace: block_start(n, r + 1, ranks) - starts[r]
  with: n / ranks
  finding: wrong_result

- name: has room for 100000 values
  file: common/sorting.h
  replace: malloc(((size_t)count + 1) * sizeof(int32_t))
  with: malloc(100000 * sizeof(int32_t))
