- name: adds to the list outside a critical section
  file: omp/hull_graham.c
  replace: "#pragma omp critical"
  with: ""
  finding: race

- name: unlocks before it adds to the list
  file: threads/hull_graham.c
  replace: append(&all->candidates, corners.points, corners.count); mtx_unlock(&all->lock);
  with: mtx_unlock(&all->lock); append(&all->candidates, corners.points, corners.count);
  finding: race

- name: forgets the pieces before this one
  file: tbb/hull_graham.cpp
  replace: return joined(found, corners);
  with: return corners;
  finding: wrong_result

- name: reads the corners without joining their thread
  file: all/hull_graham.c
  replace: if (t > 0) pthread_join(threads[t], NULL);
  with: ""
  finding: race

- name: loses the remaining points
  file: all/hull_graham.c
  replace: 2 * block_start(in->n, r + 1, ranks) - starts[r]
  with: 2 * (in->n / ranks)
  finding: wrong_result

- name: joins each thread before it starts the next
  file: threads/hull_graham.c
  replace: >-
    abort(); } add_corners(&(member){&all, 0}); // The caller is one of the threads.
    for (int t = 1; t < count; t++) thrd_join(threads[t], NULL);
  with: "abort(); thrd_join(threads[t], NULL); } add_corners(&(member){&all, 0});"
  finding: not_parallel


- name: has room for 100000 values
  file: common/kernels/points.h
  replace: malloc(((size_t)count + 1) * sizeof(point))
  with: malloc(100000 * sizeof(point))
