// Each rank sorts a block. Then, phase by phase, neighbours merge their blocks: the left one keeps
// the smaller half and the right one the larger. As many phases as there are ranks are enough only
// for blocks of one size, so the array is padded with INT32_MAX, which ends up past its end.
#include <mpi.h>
#include <ppc/problems/odd_even_sort.h>
#include <stdlib.h>

typedef int32_t element;
#define ELEMENT_TYPE MPI_INT32_T

#include "kernels/merge_split.h"
#include "kernels/padding.h"
#include "transposition.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  if (task->in->n == 0) return true;  // Every rank knows n, so all of them leave together.
  int rank = own_rank();
  int ranks = rank_count();
  sequence mine = scatter_padded(task->in, INT32_MAX);
  transposition_sort(mine.values, mine.count);

  element *spare = malloc(2 * (size_t)mine.count * sizeof *spare);
  for (int phase = 0; phase < ranks; phase++) {
    int partner = (rank + phase) % 2 == 0 ? rank + 1 : rank - 1;
    if (partner < 0 || partner >= ranks) continue;
    merge_split(mine.values, spare, mine.count, rank, partner);
  }
  free(spare);
  gather_unpadded(mine, task->out->values, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
