#include "multiply.h"

static bool validation(ppc_task *task) { return dimensions_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  double *columns = new_columns_of_b(in);
  multiply(in, in->m, in->a, in->n, columns, task->out->c);
  free(columns);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
