// Each rank sorts a block, and the blocks pass through Batcher's odd-even merge network.
#include <math.h>
#include <mpi.h>
#include <ppc/problems/radix_double_batcher.h>

typedef double element;
#define ELEMENT_TYPE MPI_DOUBLE

#include "kernels/batcher.h"
#include "kernels/padding.h"
#include "kernels/radix_sort_doubles.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  if (task->in->n == 0) return true;  // Every rank knows n, so all of them leave together.
  sequence mine = scatter_padded(task->in, INFINITY);
  radix_sort(mine.values, mine.count);
  merge_by_network(mine.values, mine.count);
  gather_unpadded(mine, task->out->values, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
