// Each rank finds the hulls of the pieces in a band of rows. A component's hull is the hull of its
// pieces' hulls, so rank 0 needs only these, and the labels along the cuts.
#include <mpi.h>
#include <ppc/problems/component_hulls.h>
#include <stdlib.h>
#include <string.h>

#include "hulls.h"
#include "kernels/band_labels.h"

enum { POINT_VALUES = sizeof(point) / sizeof(int32_t) };

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

// On rank 0, returns the labels of the first and the last row of each band.
static int32_t *gather_outer_rows(const int32_t *labels, int rows, int width, int rank, int ranks) {
  size_t row_bytes = (size_t)width * sizeof *labels;
  int32_t *own = calloc(2, row_bytes);  // An empty band sends background.
  if (rows > 0) {
    memcpy(own, labels, row_bytes);
    memcpy(own + width, labels + (rows - 1) * width, row_bytes);
  }
  int32_t *all = rank == 0 ? malloc(2 * (size_t)ranks * row_bytes) : NULL;
  MPI_Gather(own, 2 * width, MPI_INT32_T, all, 2 * width, MPI_INT32_T, 0, MPI_COMM_WORLD);
  free(own);
  return all;
}

// On rank 0, returns the points of all ranks.
static point_list gather_points(point_list own, int rank, int ranks) {
  int values = own.count * POINT_VALUES;
  int counts[ranks];
  int starts[ranks];
  MPI_Gather(&values, 1, MPI_INT, counts, 1, MPI_INT, 0, MPI_COMM_WORLD);
  int total = 0;
  for (int i = 0; rank == 0 && i < ranks; total += counts[i++]) starts[i] = total;
  point_list all = {new_points(total / POINT_VALUES), total / POINT_VALUES};
  MPI_Gatherv(own.points, values, MPI_INT32_T, all.points, counts, starts, MPI_INT32_T, 0,
              MPI_COMM_WORLD);
  return all;
}

// Gives the same label to all pieces of a component.
static void join_pieces(const ppc_input *in, point_list pieces, const int32_t *outer_rows,
                        int ranks) {
  // Only the entries for the pieces' labels are ever used. Each starts as a root.
  int32_t *forest = malloc((size_t)in->height * (size_t)in->width * sizeof *forest);
  for (int i = 0; i < pieces.count; i++)
    forest[pieces.points[i].label - 1] = pieces.points[i].label;
  for (int below = 1; below < ranks; below++) {
    const int32_t *row = outer_rows + 2 * below * in->width;
    join_rows(forest, row, row - in->width, in->width);
  }
  for (int i = 0; i < pieces.count; i++)
    pieces.points[i].label = find_root(forest, pieces.points[i].label);
  free(forest);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int width = in->width;
  if (in->height == 0 || width == 0) return true;  // The outputs start empty.
  int rank = own_rank();
  int ranks = rank_count();
  int rows = own_size(in->height);
  int32_t *labels = label_own_band(in);
  point_list own = run_ends(labels, rows, width, own_start(in->height));
  keep_hulls(&own);

  int32_t *outer_rows = gather_outer_rows(labels, rows, width, rank, ranks);
  point_list all = gather_points(own, rank, ranks);
  if (rank == 0) {
    join_pieces(in, all, outer_rows, ranks);
    keep_hulls(&all);
    write_hulls(task, all);
  }
  free(labels);
  free(own.points);
  free(outer_rows);
  free(all.points);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
