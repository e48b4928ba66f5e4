// Filters an image by bands of rows, whose ranks exchange the rows at their ends: the halos.
#pragma once

#include <mpi.h>
#include <ppc/task.h>
#include <stdlib.h>
#include <string.h>

#include "filter_rows.h"
#include "scatter.h"

// `band` has a spare row at each end. At the image's border, the neighbour is MPI_PROC_NULL.
typedef void halo_exchange(uint8_t *band, int rows, int width, int above, int below);

static inline void filter_in_bands(ppc_task *task, halo_exchange *exchange_halos) {
  const ppc_input *in = task->in;
  int width = in->width;
  if (in->height == 0 || width == 0) return;  // Every rank sees this, so none is left waiting.
  int rank = own_rank();
  int ranks = rank_count();
  int counts[ranks];
  int starts[ranks];
  locate_parts(in->height, width, ranks, counts, starts);
  int rows = counts[rank] / width;

  uint8_t *band = malloc((size_t)(rows + 2) * (size_t)width);
  MPI_Scatterv(in->pixels, counts, starts, MPI_UINT8_T, band + width, counts[rank], MPI_UINT8_T, 0,
               MPI_COMM_WORLD);
  if (rows > 0) {
    // Where no neighbour overwrites it, the nearest row stands in.
    memcpy(band, band + width, (size_t)width);
    memcpy(band + (rows + 1) * width, band + rows * width, (size_t)width);
    int above = rank > 0 ? rank - 1 : MPI_PROC_NULL;
    int below = rank + 1 < ranks && counts[rank + 1] > 0 ? rank + 1 : MPI_PROC_NULL;
    exchange_halos(band, rows, width, above, below);
  }

  uint8_t *result = malloc((size_t)counts[rank] + 1);
  filter_rows(band, rows + 2, width, 1, rows, result);
  gather_parts(result, task->out->result, in->height, width, MPI_UINT8_T);
  free(band);
  free(result);
}
