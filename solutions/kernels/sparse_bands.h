// A sparse product by bands of rows. A `number` travels as NUMBER_TYPE.
// A band's starts travel as they are, and whoever receives them shifts them to their new place.
#pragma once

#include <mpi.h>
#include <ppc/task.h>

#include "parts.h"
#include "ranks.h"
#include "sparse.h"

// Band r is the `sizes[r]` rows from `firsts[r]` on. It may be empty.
typedef struct {
  int rank;
  int ranks;
  int *sizes;
  int *firsts;
} bands;

static inline matrix scatter_rows(matrix a, const bands *split) {
  int counts[split->ranks];
  int offsets[split->ranks];
  for (int r = 0; split->rank == 0 && r < split->ranks; r++) {
    offsets[r] = a.starts[split->firsts[r]];
    counts[r] = a.starts[split->firsts[r] + split->sizes[r]] - offsets[r];
  }
  int count = 0;
  MPI_Scatter(counts, 1, MPI_INT, &count, 1, MPI_INT, 0, MPI_COMM_WORLD);

  matrix band = new_matrix(split->sizes[split->rank], count);
  MPI_Scatterv(a.starts, split->sizes, split->firsts, MPI_INT, band.starts, band.rows, MPI_INT, 0,
               MPI_COMM_WORLD);
  MPI_Scatterv(a.columns, counts, offsets, MPI_INT, band.columns, count, MPI_INT, 0,
               MPI_COMM_WORLD);
  MPI_Scatterv(a.values, counts, offsets, NUMBER_TYPE, band.values, count, NUMBER_TYPE, 0,
               MPI_COMM_WORLD);
  // Backwards, so that the first start is the last to change.
  for (int i = band.rows - 1; i >= 0; i--) band.starts[i] -= band.starts[0];
  band.starts[band.rows] = count;
  return band;
}

// The root of a broadcast only reads its buffer, so the input itself can serve.
static inline matrix broadcast(matrix input, int entries, int rank) {
  matrix b = rank == 0 ? input : new_matrix(input.rows, entries);
  MPI_Bcast(b.starts, b.rows + 1, MPI_INT, 0, MPI_COMM_WORLD);
  MPI_Bcast(b.columns, entries, MPI_INT, 0, MPI_COMM_WORLD);
  MPI_Bcast(b.values, entries, NUMBER_TYPE, 0, MPI_COMM_WORLD);
  return b;
}

static inline void gather_rows(ppc_task *task, int rows, const bands *split, matrix band) {
  ppc_output *out = task->out;
  int count = entry_count(band);
  int counts[split->ranks];
  int offsets[split->ranks];
  MPI_Gather(&count, 1, MPI_INT, counts, 1, MPI_INT, 0, MPI_COMM_WORLD);
  MPI_Gatherv(band.starts, band.rows, MPI_INT, out->c_starts, split->sizes, split->firsts, MPI_INT,
              0, MPI_COMM_WORLD);
  if (split->rank == 0) {
    int total = 0;
    for (int r = 0; r < split->ranks; r++) {
      offsets[r] = total;
      for (int i = 0; i < split->sizes[r]; i++) out->c_starts[split->firsts[r] + i] += total;
      total += counts[r];
    }
    out->c_starts[rows] = total;
    out->c_indices = ppc_output_alloc(task, (size_t)total, sizeof(int));
    out->c_values = ppc_output_alloc(task, (size_t)total, sizeof(number));
  }
  MPI_Gatherv(band.columns, count, MPI_INT, out->c_indices, counts, offsets, MPI_INT, 0,
              MPI_COMM_WORLD);
  MPI_Gatherv(band.values, count, NUMBER_TYPE, out->c_values, counts, offsets, NUMBER_TYPE, 0,
              MPI_COMM_WORLD);
}

// Each rank gets a band of the rows of `left` and all of `right`, and returns the same band of the
// product. Only rank 0 has the factors' arrays. `right` has that many entries, and `width` columns.
static inline void multiply_in_bands(ppc_task *task, matrix left, matrix right, int entries,
                                     int width) {
  int rank = own_rank();
  int ranks = rank_count();
  int sizes[ranks];
  int firsts[ranks];
  locate_parts(left.rows, 1, ranks, sizes, firsts);
  bands split = {rank, ranks, sizes, firsts};

  matrix a = scatter_rows(left, &split);
  matrix b = broadcast(right, entries, rank);
  matrix c = new_product(a, b, width);
  gather_rows(task, left.rows, &split, c);

  free_matrix(a);
  if (rank != 0) free_matrix(b);
  free_matrix(c);
}
