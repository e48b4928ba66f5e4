// Each rank gets a band of rows, and fetches the row above and the row below from its neighbours.
// oneTBB then shares the band among the rank's threads.
#include <mpi.h>
#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <vector>

#include "filter.h"

// `band` has a spare row at each end. At the image's border, the neighbour is MPI_PROC_NULL.
static void exchange_halos(uint8_t *band, int rows, int width, int above, int below) {
  uint8_t *first = band + width;
  uint8_t *last = band + rows * width;
  // Where no neighbour overwrites it, the nearest row stands in.
  std::copy_n(first, width, band);
  std::copy_n(last, width, last + width);
  MPI_Sendrecv(first, width, MPI_UINT8_T, above, 0, last + width, width, MPI_UINT8_T, below, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv(last, width, MPI_UINT8_T, below, 0, band, width, MPI_UINT8_T, above, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  const int width = in->width;
  if (in->height == 0 || width == 0) return true;  // Every rank sees this, so none is left waiting.
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  // In pixels. Only the last bands can be empty, so the others' neighbours are the next ranks.
  const int bands = std::min(ranks, in->height);
  std::vector<int> counts(ranks);
  std::vector<int> starts(ranks);
  for (int r = 0; r < bands; r++) {
    starts[r] = block_start(in->height, r, bands) * width;
    counts[r] = block_start(in->height, r + 1, bands) * width - starts[r];
  }
  const int rows = counts[rank] / width;

  std::vector<uint8_t> band(counts[rank] + 2 * width);
  MPI_Scatterv(in->pixels, counts.data(), starts.data(), MPI_UINT8_T, &band[width], counts[rank],
               MPI_UINT8_T, 0, MPI_COMM_WORLD);
  if (rank < bands) {
    exchange_halos(band.data(), rows, width, rank > 0 ? rank - 1 : MPI_PROC_NULL,
                   rank + 1 < bands ? rank + 1 : MPI_PROC_NULL);
  }

  const image from = {band.data(), rows + 2, width};
  std::vector<uint8_t> result(band.size());
  const tbb::blocked_range<int> own_rows(1, rows + 1);
  tbb::parallel_for(own_rows, [&](const tbb::blocked_range<int> &piece) {
    filter_rows(from, piece.begin(), piece.end(), result.data());
  });
  MPI_Gatherv(&result[width], counts[rank], MPI_UINT8_T, task->out->result, counts.data(),
              starts.data(), MPI_UINT8_T, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
