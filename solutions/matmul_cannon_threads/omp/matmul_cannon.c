// A grid whose side is the number of threads divides evenly among them, square number or not.
#include "cannon.h"

static bool run(ppc_task *task) {
  int side = ppc_num_threads();
#pragma omp parallel for collapse(2)
  for (int row = 0; row < side; row++) {
    for (int column = 0; column < side; column++) {
      compute_block(task->in, task->out->c, side, row, column);
    }
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
