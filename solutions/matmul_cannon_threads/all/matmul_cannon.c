// Between ranks the blocks do move. OpenMP threads share each product of blocks by rows, and have
// all finished before the blocks are shifted.
#include <ppc/problems/matmul_cannon.h>

#include "cannon.h"
#include "kernels/cannon_steps.h"

static void add_block_product(int size, const double *a, const double *b, double *c) {
  span whole = {0, size};
#pragma omp parallel for
  for (int i = 0; i < size; i++) add_product(size, a, b, c, (span){i, i + 1}, whole, whole);
}

static bool run(ppc_task *task) {
  multiply_by_cannon(task, add_block_product);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
