// Each rank sorts a block, and the blocks pass through Batcher's odd-even merge network.
#include <mpi.h>
#include <ppc/problems/radix_batcher.h>

typedef int32_t element;
#define ELEMENT_TYPE MPI_INT32_T

#include "kernels/batcher.h"
#include "kernels/padding.h"
#include "kernels/radix_sort.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  if (task->in->n == 0) return true;  // Every rank knows n, so all of them leave together.
  sequence mine = scatter_padded(task->in, INT32_MAX);
  radix_sort(mine.values, mine.count);
  merge_by_network(mine.values, mine.count);
  gather_unpadded(mine, task->out->values, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
