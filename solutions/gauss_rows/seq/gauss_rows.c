#include <stdlib.h>

#include "elimination.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  equations system = copy_input(task->in);
  for (int k = 0; k < system.n; k++) {
    const double *pivot_row = use_row(&system, find_pivot(system, k).place);
    eliminate(system, pivot_row, k);
  }
  substitute_back(system, task->out->x);
  free(system.values);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
