- name: stops a row early
  file: seq/gaussian_rows.c
  replace: task->in->height,
  with: task->in->height - 1,
  finding: wrong_result

- name: shares the sums between threads
  file: omp/gaussian_rows.c
  replace: |-
    #pragma omp parallel
    { int *sums = new_sums(from.width); // Declared inside the region, so it is private.
    #pragma omp for schedule(static)
  with: |-
    { int *sums = new_sums(from.width);
    #pragma omp parallel for schedule(static)
  finding: race

- name: loses the remaining rows
  file: threads/gaussian_rows.cpp
  replace: block_start(from.height, t + 1, count)
  with: first + from.height / count
  finding: wrong_result

- name: captures the loop's counter by reference
  file: threads/gaussian_rows.cpp
  replace: threads.emplace_back(filter_band, t);
  with: "threads.emplace_back([&] { filter_band(t); });"
  finding: race

- name: never joins its threads
  file: threads/gaussian_rows.cpp
  replace: "for (std::thread &thread : threads) thread.join();"
  with: ""
  finding: crash

- name: shares the sums between bands
  file: tbb/gaussian_rows.cpp
  replace: >-
    tbb::parallel_for(rows, [&](const tbb::blocked_range<int> &band) {
    std::vector<int> sums(from.width);
  with: >-
    std::vector<int> sums(from.width);
    tbb::parallel_for(rows, [&](const tbb::blocked_range<int> &band) {
  finding: race

- name: loses the last row of each band
  file: all/gaussian_rows.cpp
  replace: own_rows(1, rows + 1)
  with: own_rows(1, std::max(rows, 1))
  finding: wrong_result

- name: has room for rows of 1024 pixels
  file: common/filter.h
  replace: malloc(((size_t)width + 1) * sizeof(int))
  with: malloc(1024 * sizeof(int))
