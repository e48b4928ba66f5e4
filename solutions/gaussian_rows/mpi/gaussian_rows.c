// Each rank gets a band of rows, and fetches the row above and the row below from its neighbours.
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

#include "filter.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

// Where each band lies in the image, in pixels. The first height % ranks bands have one row more,
// so only the last ones can be empty.
static void locate_bands(int height, int width, int ranks, int *counts, int *starts) {
  for (int rank = 0, start = 0; rank < ranks; start += counts[rank++]) {
    counts[rank] = (height / ranks + (rank < height % ranks)) * width;
    starts[rank] = start;
  }
}

// `band` has a spare row at each end. At the image's border, the neighbour is MPI_PROC_NULL.
static void exchange_halos(uint8_t *band, int rows, int width, int above, int below) {
  uint8_t *first = band + width;
  uint8_t *last = band + rows * width;
  // Where no neighbour overwrites it, the nearest row stands in.
  memcpy(band, first, (size_t)width);
  memcpy(last + width, last, (size_t)width);
  MPI_Sendrecv(first, width, MPI_UINT8_T, above, 0, last + width, width, MPI_UINT8_T, below, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv(last, width, MPI_UINT8_T, below, 0, band, width, MPI_UINT8_T, above, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int width = in->width;
  if (in->height == 0 || width == 0) return true;  // Every rank sees this, so none is left waiting.
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int counts[ranks];
  int starts[ranks];
  locate_bands(in->height, width, ranks, counts, starts);
  int rows = counts[rank] / width;

  uint8_t *band = malloc((size_t)(rows + 2) * (size_t)width);
  MPI_Scatterv(in->pixels, counts, starts, MPI_UINT8_T, band + width, counts[rank], MPI_UINT8_T, 0,
               MPI_COMM_WORLD);
  if (rows > 0) {
    int above = rank > 0 ? rank - 1 : MPI_PROC_NULL;
    int below = rank + 1 < ranks && counts[rank + 1] > 0 ? rank + 1 : MPI_PROC_NULL;
    exchange_halos(band, rows, width, above, below);
  }

  uint8_t *result = malloc((size_t)counts[rank] + 1);
  filter_rows(band, rows + 2, width, 1, rows, result);
  MPI_Gatherv(result, counts[rank], MPI_UINT8_T, task->out->result, counts, starts, MPI_UINT8_T, 0,
              MPI_COMM_WORLD);
  free(band);
  free(result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
