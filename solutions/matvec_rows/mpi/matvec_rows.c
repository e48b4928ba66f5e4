// Each rank gets a band of the rows of a and all of x, and returns the same band of y.
#include <mpi.h>
#include <ppc/problems/matvec_rows.h>
#include <stdlib.h>

#include "kernels/matvec.h"
#include "kernels/scatter.h"

static bool validation(ppc_task *task) { return dimensions_are_valid(task->in); }

static double *new_values(int count) { return malloc(((size_t)count + 1) * sizeof(double)); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  // The root of a broadcast only reads its buffer, so the input itself can serve.
  double *x = own_rank() == 0 ? (double *)in->x : new_values(in->n);
  MPI_Bcast(x, in->n, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  double *a = scatter_parts(in->a, in->m, in->n, MPI_DOUBLE);

  int rows = own_size(in->m);
  double *y = new_values(rows);
  multiply(rows, in->n, a, x, y);
  gather_parts(y, task->out->y, in->m, 1, MPI_DOUBLE);

  if (own_rank() != 0) free(x);
  free(a);
  free(y);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
