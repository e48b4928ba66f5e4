// Each rank gets a band of the columns of a and the same band of x. Their product is its part of
// every value of y, so a reduction adds the parts up.
#include <mpi.h>
#include <ppc/problems/matvec_columns.h>
#include <stdlib.h>

#include "kernels/matvec.h"
#include "kernels/parts.h"
#include "kernels/ranks.h"

static bool validation(ppc_task *task) { return dimensions_are_valid(task->in); }

static double *new_values(int count) { return malloc(((size_t)count + 1) * sizeof(double)); }

// A band is m pieces, a row apart. A datatype lets MPI pick them out of a, with no copy of ours.
static void send_band(const ppc_input *in, int start, int width, int to) {
  MPI_Datatype band;
  MPI_Type_vector(in->m, width, in->n, MPI_DOUBLE, &band);
  MPI_Type_commit(&band);
  MPI_Send(in->a + start, 1, band, to, 0, MPI_COMM_WORLD);
  MPI_Type_free(&band);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  if (in->m == 0) return true;
  int rank = own_rank();
  int ranks = rank_count();
  int widths[ranks];
  int starts[ranks];
  locate_parts(in->n, 1, ranks, widths, starts);
  int width = widths[rank];

  double *x = new_values(width);
  MPI_Scatterv(in->x, widths, starts, MPI_DOUBLE, x, width, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  // The receive comes first, since rank 0 sends to itself too.
  double *a = new_values(in->m * width);
  MPI_Request arrival;
  MPI_Irecv(a, in->m * width, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD, &arrival);
  if (rank == 0) {
    for (int to = 0; to < ranks; to++) send_band(in, starts[to], widths[to], to);
  }
  MPI_Wait(&arrival, MPI_STATUS_IGNORE);

  double *part = new_values(in->m);
  multiply(in->m, width, a, x, part);
  MPI_Reduce(part, task->out->y, in->m, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);

  free(x);
  free(a);
  free(part);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
