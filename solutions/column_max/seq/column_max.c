#include <ppc/problems/column_max.h>

#include "maxima.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  column_maxima(in->values, in->rows, in->columns, task->out->maxima);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
