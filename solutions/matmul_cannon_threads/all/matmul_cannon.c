// Between ranks the blocks do move. OpenMP threads share each product of blocks by rows, and have
// all finished before the blocks are shifted.
#include "blocks.h"
#include "cannon.h"

// The coordinate that changes when a block moves that way.
enum { UP = 0, LEFT = 1 };

static void shift(const grid *g, double *block, int direction, int places) {
  if (places == 0) return;
  int from = 0;
  int to = 0;
  MPI_Cart_shift(g->comm, direction, -places, &from, &to);
  MPI_Sendrecv_replace(block, block_cells(g), MPI_DOUBLE, to, 0, from, 0, g->comm,
                       MPI_STATUS_IGNORE);
}

static void add_block_product(int size, const double *a, const double *b, double *c) {
  span whole = {0, size};
#pragma omp parallel for
  for (int i = 0; i < size; i++) add_product(size, a, b, c, (span){i, i + 1}, whole, whole);
}

static bool run(ppc_task *task) {
  if (task->in->n == 0) return true;
  grid g = new_grid(task->in->n);
  if (g.comm == MPI_COMM_NULL) return true;
  double *a = scatter_blocks(&g, task->in->a);
  double *b = scatter_blocks(&g, task->in->b);
  double *c = new_blocks(&g, 1);

  shift(&g, a, LEFT, g.rank / g.side);
  shift(&g, b, UP, g.rank % g.side);
  add_block_product(g.size, a, b, c);
  for (int step = 1; step < g.side; step++) {
    shift(&g, a, LEFT, 1);
    shift(&g, b, UP, 1);
    add_block_product(g.size, a, b, c);
  }
  gather_blocks(&g, c, task->out->c);

  free(a);
  free(b);
  free(c);
  MPI_Comm_free(&g.comm);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
