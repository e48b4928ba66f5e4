#include <ppc/problems/row_sums.h>

#include "sums.h"

static bool validation(ppc_task *task) { return task->in->rows >= 0 && task->in->columns >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  row_sums(in->values, in->rows, in->columns, task->out->sums);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
