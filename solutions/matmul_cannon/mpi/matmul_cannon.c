// The ranks form a square grid, on which the blocks of a move left and those of b move up.
#include <ppc/problems/matmul_cannon.h>

#include "kernels/add_product.h"
#include "kernels/cannon_steps.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  multiply_by_cannon(task, add_product);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
