#include <ppc/problems/matvec_rows.h>

#include "kernels/matvec.h"

static bool validation(ppc_task *task) { return dimensions_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  multiply(in->m, in->n, in->a, in->x, task->out->y);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
