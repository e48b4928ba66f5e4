// Cannon's method. After a skew, the rank at (i, j) holds the blocks (i, i + j) of a and (i + j, j)
// of b. Moving a left and b up then brings it every other pair that block (i, j) of c needs.
#include "blocks.h"
#include "multiply.h"

// The coordinate that changes when a block moves that way.
enum { UP = 0, LEFT = 1 };

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static void shift(const grid *g, double *block, int direction, int places) {
  if (places == 0) return;
  int from = 0;
  int to = 0;
  MPI_Cart_shift(g->comm, direction, -places, &from, &to);
  MPI_Sendrecv_replace(block, block_cells(g), MPI_DOUBLE, to, 0, from, 0, g->comm,
                       MPI_STATUS_IGNORE);
}

static bool run(ppc_task *task) {
  if (task->in->n == 0) return true;
  grid g = new_grid(task->in->n);
  if (g.comm == MPI_COMM_NULL) return true;
  int row = g.rank / g.side;
  int column = g.rank % g.side;
  double *a = scatter_blocks(&g, task->in->a);
  double *b = scatter_blocks(&g, task->in->b);
  double *c = new_blocks(&g, 1);

  shift(&g, a, LEFT, row);
  shift(&g, b, UP, column);
  add_product(g.size, a, b, c);
  for (int step = 1; step < g.side; step++) {
    shift(&g, a, LEFT, 1);
    shift(&g, b, UP, 1);
    add_product(g.size, a, b, c);
  }
  gather_blocks(&g, c, task->out->c);

  free(a);
  free(b);
  free(c);
  MPI_Comm_free(&g.comm);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
