// Fox's method. At step s, row i of the grid holds row i + s of the blocks of b. It needs block
// (i, i + s) of a to go with them, so that block's owner broadcasts it along the row.
#include <mpi.h>
#include <ppc/problems/matmul_fox.h>
#include <stdlib.h>

#include "kernels/add_product.h"
#include "kernels/grid.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  if (task->in->n == 0) return true;
  grid g = new_grid(task->in->n);
  if (g.comm == MPI_COMM_NULL) return true;
  int row = g.rank / g.side;
  int column = g.rank % g.side;
  MPI_Comm own_row;
  MPI_Comm_split(g.comm, row, column, &own_row);
  double *own_a = scatter_blocks(&g, task->in->a);
  double *b = scatter_blocks(&g, task->in->b);
  double *c = new_blocks(&g, 1);

  // A rank's own block must outlast the others' broadcasts, so those go into another buffer.
  double *received_a = new_blocks(&g, 1);
  for (int step = 0; step < g.side; step++) {
    if (step > 0) shift(&g, b, UP, 1);
    int owner = (row + step) % g.side;
    double *a = column == owner ? own_a : received_a;
    MPI_Bcast(a, block_cells(&g), MPI_DOUBLE, owner, own_row);
    add_product(g.size, a, b, c);
  }
  gather_blocks(&g, c, task->out->c);

  free(own_a);
  free(received_a);
  free(b);
  free(c);
  MPI_Comm_free(&own_row);
  MPI_Comm_free(&g.comm);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
