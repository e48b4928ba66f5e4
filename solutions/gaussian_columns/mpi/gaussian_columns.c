// Each rank gets a band of columns together with the columns next to it, and blurs that as an
// image.
#include <mpi.h>
#include <ppc/problems/gaussian_columns.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/filter_area.h"
#include "kernels/gaussian.h"
#include "kernels/ranks.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

// The first width % ranks bands have one column more than the others. A band may be empty.
static area band_of(const ppc_input *in, int rank, int ranks) {
  int share = in->width / ranks;
  int longer = in->width % ranks;
  int left = rank * share + (rank < longer ? rank : longer);
  return (area){0, left, in->height, share + (rank < longer)};
}

// A band with the column on either side, where the image has them.
static area with_halos(const ppc_input *in, area band) {
  if (band.columns == 0) return band;
  int before = band.left > 0;
  int after = band.left + band.columns < in->width;
  return (area){0, band.left - before, band.rows, before + band.columns + after};
}

// Where the parts lie when they are packed one after another. Returns their total size.
static int locate(const area *parts, int ranks, int *counts, int *starts) {
  int total = 0;
  for (int rank = 0; rank < ranks; total += counts[rank++]) {
    counts[rank] = parts[rank].rows * parts[rank].columns;
    starts[rank] = total;
  }
  return total;
}

static void copy_rows(uint8_t *to, int to_width, const uint8_t *from, int from_width, area part) {
  for (int y = 0; y < part.rows; y++)
    memcpy(to + y * to_width, from + y * from_width, (size_t)part.columns);
}

static uint8_t *scatter(const ppc_input *in, const area *parts, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  int total = locate(parts, ranks, counts, starts);
  uint8_t *packed = rank == 0 ? malloc((size_t)total + 1) : NULL;
  for (int i = 0; rank == 0 && i < ranks; i++) {
    copy_rows(packed + starts[i], parts[i].columns, in->pixels + parts[i].left, in->width,
              parts[i]);
  }
  uint8_t *own = malloc((size_t)counts[rank] + 1);
  MPI_Scatterv(packed, counts, starts, MPI_UINT8_T, own, counts[rank], MPI_UINT8_T, 0,
               MPI_COMM_WORLD);
  free(packed);
  return own;
}

static void gather(ppc_task *task, const uint8_t *own, const area *parts, int rank, int ranks) {
  int counts[ranks];
  int starts[ranks];
  int total = locate(parts, ranks, counts, starts);
  uint8_t *packed = rank == 0 ? malloc((size_t)total + 1) : NULL;
  MPI_Gatherv(own, counts[rank], MPI_UINT8_T, packed, counts, starts, MPI_UINT8_T, 0,
              MPI_COMM_WORLD);
  for (int i = 0; rank == 0 && i < ranks; i++) {
    copy_rows(task->out->result + parts[i].left, task->in->width, packed + starts[i],
              parts[i].columns, parts[i]);
  }
  free(packed);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  if (in->height == 0 || in->width == 0)
    return true;  // Every rank sees this, so none is left waiting.
  int rank = own_rank();
  int ranks = rank_count();
  area bands[ranks];
  area widened[ranks];
  for (int i = 0; i < ranks; i++) {
    bands[i] = band_of(in, i, ranks);
    widened[i] = with_halos(in, bands[i]);
  }

  uint8_t *pixels = scatter(in, widened, rank, ranks);
  area inner = bands[rank];
  inner.left -= widened[rank].left;
  uint8_t *result = malloc((size_t)inner.rows * (size_t)inner.columns + 1);
  filter_area(pixels, in->height, widened[rank].columns, inner, result);
  gather(task, result, bands, rank, ranks);
  free(pixels);
  free(result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
