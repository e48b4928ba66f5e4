#include <ppc/problems/sparse_product_crs.h>

typedef double number;

#include "kernels/sparse.h"

static bool validation(ppc_task *task) { return sizes_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  multiply(task, input_a(in, in->m), input_b(in, in->k), in->n, task->out);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
