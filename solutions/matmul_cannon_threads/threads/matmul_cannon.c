// C11 threads. The grid has a row of blocks for each.
#include <stdlib.h>
#include <threads.h>

#include "cannon.h"

typedef struct {
  ppc_task *task;
  int side;
  int row;
} grid_row;

static int compute_row(void *argument) {
  const grid_row *own = argument;
  for (int column = 0; column < own->side; column++) {
    compute_block(own->task->in, own->task->out->c, own->side, own->row, column);
  }
  return 0;
}

static bool run(ppc_task *task) {
  int side = ppc_num_threads();
  thrd_t threads[side];
  grid_row rows[side];  // One for each thread, which may read it long after thrd_create returns.
  for (int t = 1; t < side; t++) {
    rows[t] = (grid_row){task, side, t};
    if (thrd_create(&threads[t], compute_row, &rows[t]) != thrd_success) abort();
  }
  compute_row(&(grid_row){task, side, 0});  // The caller is one of the threads.
  for (int t = 1; t < side; t++) thrd_join(threads[t], NULL);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
