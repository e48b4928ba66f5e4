// A reduction of our own chooses among the blocks' candidates. `min` would lose the vertex.
#include "search.h"

#pragma omp declare reduction(nearest:candidate                    \
                              : omp_out = nearer(omp_out, omp_in)) \
    initializer(omp_priv = no_candidate())

static bool run(ppc_task *task) {
  int n = task->in->n;
  int blocks = ppc_num_threads();
  search s = new_search(task->in, task->out->distances);
  candidate winner = first_winner(task->in);
  while (winner.distance != UNREACHED) {
    candidate next = no_candidate();
    // A static schedule gives a thread the same block each time, which stays in its cache.
#pragma omp parallel for schedule(static) reduction(nearest : next)
    for (int b = 0; b < blocks; b++) {
      candidate own = step(s, winner, block_start(n, b, blocks), block_start(n, b + 1, blocks));
      next = nearer(next, own);
    }
    winner = next;
  }
  free(s.settled);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
