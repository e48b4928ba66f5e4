#include "search.h"

static bool run(ppc_task *task) {
  search s = new_search(task->in, task->out->distances);
  candidate winner = first_winner(task->in);
  while (winner.distance != UNREACHED) winner = step(s, winner, 0, task->in->n);
  free(s.settled);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
