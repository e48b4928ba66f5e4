// Each rank gets a band of rows, and rank 0 gathers their sums.
#include <mpi.h>
#include <ppc/problems/row_sums.h>
#include <stdlib.h>

#include "sums.h"

static bool validation(ppc_task *task) { return task->in->rows >= 0 && task->in->columns >= 0; }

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
  int64_t *sums = malloc(((size_t)rows + 1) * sizeof *sums);
  row_sums(band, rows, in->columns, sums);
  free(band);

  int counts[ranks];
  int starts[ranks];
  locate_bands(in->rows, 1, ranks, counts, starts);
  MPI_Gatherv(sums, rows, MPI_INT64_T, task->out->sums, counts, starts, MPI_INT64_T, 0,
              MPI_COMM_WORLD);
  free(sums);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
