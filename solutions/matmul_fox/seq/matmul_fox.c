// On a grid of one rank, the method is one product of blocks.
#include <ppc/problems/matmul_fox.h>
#include <string.h>

#include "kernels/add_product.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  memset(task->out->c, 0, (size_t)in->n * (size_t)in->n * sizeof(double));
  add_product(in->n, in->a, in->b, task->out->c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
