// Labels an image by bands of rows, each on its own.
#pragma once

#include <mpi.h>
#include <ppc/task.h>
#include <stdlib.h>

#include "forest.h"
#include "scatter.h"

// Returns the labels of this rank's band, for the caller to free.
static inline int32_t *label_own_band(const ppc_input *in) {
  int rows = own_size(in->height);
  uint8_t *band = scatter_parts(in->pixels, in->height, in->width, MPI_UINT8_T);
  int32_t *labels = calloc((size_t)rows * (size_t)in->width + 1, sizeof *labels);
  label_image(band, rows, in->width, labels);
  free(band);
  // Counting from the start of the whole image keeps the labels of different bands apart.
  int start = own_start(in->height) * in->width;
  for (int i = 0; i < rows * in->width; i++) {
    if (labels[i]) labels[i] += start;
  }
  return labels;
}
