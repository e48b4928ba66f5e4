// Each rank keeps a band of the rows of a, while the bands of the columns of b go round a ring.
// When it has seen them all, it has a band of the rows of c.
#include <mpi.h>

#include "multiply.h"

static bool validation(ppc_task *task) { return dimensions_are_valid(task->in); }

static int band_start(int lines, int band, int ranks) {
  return (int)((int64_t)lines * band / ranks);
}

static int band_size(int lines, int band, int ranks) {
  return band_start(lines, band + 1, ranks) - band_start(lines, band, ranks);
}

// Where each band lies among `lines` rows or columns of `length` values each.
static void locate_bands(int lines, int length, int ranks, int *counts, int *starts) {
  for (int band = 0; band < ranks; band++) {
    counts[band] = band_size(lines, band, ranks) * length;
    starts[band] = band_start(lines, band, ranks) * length;
  }
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int counts[ranks];
  int starts[ranks];

  int height = band_size(in->m, rank, ranks);
  double *rows = new_matrix(height, in->k);
  locate_bands(in->m, in->k, ranks, counts, starts);
  MPI_Scatterv(in->a, counts, starts, MPI_DOUBLE, rows, counts[rank], MPI_DOUBLE, 0,
               MPI_COMM_WORLD);

  // The bands differ in width, so each travels in a buffer that fits the widest.
  int widest = (in->n + ranks - 1) / ranks;
  double *columns = new_matrix(widest, in->k);
  double *all_columns = rank == 0 ? new_columns_of_b(in) : NULL;
  locate_bands(in->n, in->k, ranks, counts, starts);
  MPI_Scatterv(all_columns, counts, starts, MPI_DOUBLE, columns, counts[rank], MPI_DOUBLE, 0,
               MPI_COMM_WORLD);

  double *c = new_matrix(height, in->n);
  for (int step = 0; step < ranks; step++) {
    if (step > 0) {
      MPI_Sendrecv_replace(columns, widest * in->k, MPI_DOUBLE, (rank + 1) % ranks, 0,
                           (rank + ranks - 1) % ranks, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    int band = (rank - step + ranks) % ranks;
    multiply(in, height, rows, band_size(in->n, band, ranks), columns,
             c + band_start(in->n, band, ranks));
  }

  locate_bands(in->m, in->n, ranks, counts, starts);
  MPI_Gatherv(c, counts[rank], MPI_DOUBLE, task->out->c, counts, starts, MPI_DOUBLE, 0,
              MPI_COMM_WORLD);

  free(rows);
  free(columns);
  free(all_columns);
  free(c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
