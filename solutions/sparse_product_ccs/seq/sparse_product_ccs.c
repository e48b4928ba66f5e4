// A matrix stored by columns is its transpose stored by rows, and c^T = b^T * a^T.
#include <ppc/problems/sparse_product_ccs.h>

typedef double number;

#include "kernels/sparse.h"

static bool validation(ppc_task *task) { return sizes_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  multiply(task, input_b(in, in->n), input_a(in, in->k), in->m, task->out);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
