#include "solver.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  solver s = new_solver(in, in->b);
  while (goes_on(&s)) advance(&s, multiply_rows(&s, in->a, 0, in->n));
  finish(&s, task->out->x);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
