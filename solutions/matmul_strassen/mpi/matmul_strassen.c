// Every rank gets both matrices, and the seven products of the top level are dealt out in turn.
// A rank adds its products into a c of its own, and a reduction adds those up. So the sums of
// quarters are shared too, which rank 0 would otherwise have to form alone.
#include <mpi.h>

#include "strassen.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int n = in->n;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (n <= CUT_OFF) {
    if (rank == 0) multiply_plainly(n, in->a, in->b, task->out->c);
    return true;
  }

  // The root of a broadcast only reads its buffer, so the input itself can serve.
  double *a = rank == 0 ? (double *)in->a : new_matrix(n);
  double *b = rank == 0 ? (double *)in->b : new_matrix(n);
  MPI_Bcast(a, n * n, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  MPI_Bcast(b, n * n, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  double *part = new_matrix(n);
  for (int which = rank; which < PRODUCTS; which += ranks) {
    double *product = new_product(n, a, b, which);
    add_to_quarters(n, part, SIGNS[which].c, product);
    free(product);
  }
  MPI_Reduce(part, task->out->c, n * n, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);

  if (rank != 0) {
    free(a);
    free(b);
  }
  free(part);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
