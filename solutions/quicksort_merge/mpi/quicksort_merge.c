// Each rank sorts a block. The sorted runs then merge in pairs up a binary tree.
#include <mpi.h>
#include <ppc/problems/quicksort_merge.h>

typedef int32_t element;
#define ELEMENT_TYPE MPI_INT32_T

#include "kernels/merge_tree.h"
#include "kernels/quicksort.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  sequence mine = scatter_values(task->in);
  quicksort(mine.values, mine.count);
  merge_up_tree(mine, task->out->values);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
