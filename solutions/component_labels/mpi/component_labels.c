// Each rank labels a band of rows, and rank 0 joins the pieces that touch across the cuts.
#include <mpi.h>
#include <stdlib.h>

#include "forest.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

// Where each band lies in the image, in pixels. The first height % ranks bands have one row more,
// so only the last ones can be empty.
static void locate_bands(int height, int width, int ranks, int *counts, int *starts) {
  for (int rank = 0, start = 0; rank < ranks; start += counts[rank++]) {
    counts[rank] = (height / ranks + (rank < height % ranks)) * width;
    starts[rank] = start;
  }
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

  uint8_t *band = malloc((size_t)counts[rank] + 1);
  MPI_Scatterv(in->pixels, counts, starts, MPI_UINT8_T, band, counts[rank], MPI_UINT8_T, 0,
               MPI_COMM_WORLD);
  int32_t *labels = calloc((size_t)counts[rank] + 1, sizeof *labels);
  label_image(band, rows, width, labels);
  // Counting from the start of the whole image keeps the labels of different bands apart.
  for (int i = 0; i < counts[rank]; i++) {
    if (labels[i]) labels[i] += starts[rank];
  }

  int32_t *all = task->out->labels;
  MPI_Gatherv(labels, counts[rank], MPI_INT32_T, all, counts, starts, MPI_INT32_T, 0,
              MPI_COMM_WORLD);
  if (rank == 0) {
    // The forest remembers every join, so one visit to each cut does however a component winds.
    for (int below = 1; below < ranks && counts[below] > 0; below++) {
      join_rows(all, all + starts[below], all + starts[below] - width, width);
    }
    flatten(all, in->height * width);
  }
  free(band);
  free(labels);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
