// C11 threads, which add their corners to one list under a mutex.
#include <threads.h>

#include "block_scans.h"

typedef struct {
  const ppc_input *in;
  int count;
  mtx_t lock;  // for `candidates`
  point_list candidates;
} team;

typedef struct {
  team *all;
  int index;
} member;

static int add_corners(void *argument) {
  const member *own = argument;
  team *all = own->all;
  // The long part needs no lock.
  point_list corners =
      scan_block((const point *)all->in->points, all->in->n, own->index, all->count);
  mtx_lock(&all->lock);
  append(&all->candidates, corners.points, corners.count);
  mtx_unlock(&all->lock);
  free(corners.points);
  return 0;
}

static bool run(ppc_task *task) {
  int count = ppc_num_threads();
  team all = {.in = task->in, .count = count, .candidates = {new_points(task->in->n), 0}};
  if (mtx_init(&all.lock, mtx_plain) != thrd_success) abort();

  thrd_t threads[count];
  member members[count];
  for (int t = 1; t < count; t++) {
    members[t] = (member){&all, t};
    if (thrd_create(&threads[t], add_corners, &members[t]) != thrd_success) abort();
  }
  add_corners(&(member){&all, 0});  // The caller is one of the threads.
  for (int t = 1; t < count; t++) thrd_join(threads[t], NULL);
  scan_last(task, all.candidates.points, all.candidates.count);

  mtx_destroy(&all.lock);
  free(all.candidates.points);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
