// Cannon's method. After a skew, the rank at (i, j) holds the blocks (i, i + j) of a and (i + j, j)
// of b. Moving a left and b up then brings it every other pair that block (i, j) of c needs.
#pragma once

#include <mpi.h>
#include <ppc/task.h>
#include <stdlib.h>

#include "grid.h"

// c += a * b for blocks of size x size.
typedef void block_product(int size, const double *a, const double *b, double *c);

static inline void multiply_by_cannon(ppc_task *task, block_product *add_to_c) {
  if (task->in->n == 0) return;
  grid g = new_grid(task->in->n);
  if (g.comm == MPI_COMM_NULL) return;
  int row = g.rank / g.side;
  int column = g.rank % g.side;
  double *a = scatter_blocks(&g, task->in->a);
  double *b = scatter_blocks(&g, task->in->b);
  double *c = new_blocks(&g, 1);

  shift(&g, a, LEFT, row);
  shift(&g, b, UP, column);
  add_to_c(g.size, a, b, c);
  for (int step = 1; step < g.side; step++) {
    shift(&g, a, LEFT, 1);
    shift(&g, b, UP, 1);
    add_to_c(g.size, a, b, c);
  }
  gather_blocks(&g, c, task->out->c);

  free(a);
  free(b);
  free(c);
  MPI_Comm_free(&g.comm);
}
