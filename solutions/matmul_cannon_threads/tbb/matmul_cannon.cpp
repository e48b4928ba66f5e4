// parallel_for cuts the grid both ways. Its side is the number of threads, so it divides evenly.
#include <oneapi/tbb/blocked_range2d.h>
#include <oneapi/tbb/parallel_for.h>

#include "cannon.h"

using Places = tbb::blocked_range2d<int>;

static bool run(ppc_task *task) {
  const int side = ppc_num_threads();
  tbb::parallel_for(Places(0, side, 0, side), [&](const Places &piece) {
    for (int row = piece.rows().begin(); row < piece.rows().end(); row++) {
      for (int column = piece.cols().begin(); column < piece.cols().end(); column++) {
        compute_block(task->in, task->out->c, side, row, column);
      }
    }
  });
  return true;
}

PPC_TASK(.validation = validation, .run = run);
