#include <stdlib.h>

#include "elimination.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  equations system = copy_input(task->in);
  for (int k = 0; k < n; k++) {
    double *pivot_row = use_row(&system, find_pivot(system, k).place);
    normalise(pivot_row, n, k);
    eliminate(system, pivot_row, k);
  }
  for (int k = 0; k < n; k++) task->out->x[k] = row_at(system, k)[n];
  free(system.values);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
