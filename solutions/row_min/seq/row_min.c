#include <ppc/problems/row_min.h>

#include "minima.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  row_minima(in->values, in->rows, in->columns, task->out->minima);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
