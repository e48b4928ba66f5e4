// Each rank gets a band of rows, since rows lie together in memory and columns do not. It finds
// the maxima of the columns within its band, and a reduction combines the bands.
#include <mpi.h>
#include <ppc/problems/column_max.h>
#include <stdlib.h>

#include "maxima.h"

static bool validation(ppc_task *task) { return task->in->rows >= 1 && task->in->columns >= 1; }

// The first rows % ranks bands have one row more than the others. A band may be empty.
static int band_rows(int rows, int rank, int ranks) { return rows / ranks + (rank < rows % ranks); }

// Where each band lies in an array with `width` elements for each row.
static void locate_bands(int rows, int width, int ranks, int *counts, int *starts) {
  for (int rank = 0, start = 0; rank < ranks; start += counts[rank++]) {
    counts[rank] = band_rows(rows, rank, ranks) * width;
    starts[rank] = start;
  }
}

// Returns this rank's band, for the caller to free.
static int32_t *scatter_bands(const ppc_input *in, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  locate_bands(in->rows, in->columns, ranks, counts, starts);
  int cells = band_rows(in->rows, rank, ranks) * in->columns;
  // One spare value keeps malloc from being asked for 0 bytes.
  int32_t *band = malloc(((size_t)cells + 1) * sizeof *band);
  MPI_Scatterv(in->values, counts, starts, MPI_INT32_T, band, cells, MPI_INT32_T, 0,
               MPI_COMM_WORLD);
  return band;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  int rows = band_rows(in->rows, rank, ranks);
  int32_t *band = scatter_bands(in, rank, ranks);
  int32_t *maxima = malloc((size_t)in->columns * sizeof *maxima);
  column_maxima(band, rows, in->columns, maxima);
  free(band);

  // A reduction of an array works element by element, which here is column by column.
  MPI_Reduce(maxima, task->out->maxima, in->columns, MPI_INT32_T, MPI_MAX, 0, MPI_COMM_WORLD);
  free(maxima);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
