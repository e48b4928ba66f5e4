// Each rank gets the edges out of a block of vertices, and has its own copy of all the distances.
// After each round, a reduction gives every rank the least that any has found.
#include <mpi.h>
#include <stdlib.h>

#include "relax.h"

static bool validation(ppc_task *task) { return graph_is_valid(task->in); }

static int *scatter(const int *input, const int *counts, const int *offsets, int count) {
  // The one to spare is for the end of the last vertex's edges.
  int *part = malloc(((size_t)count + 1) * sizeof *part);
  MPI_Scatterv(input, counts, offsets, MPI_INT, part, count, MPI_INT, 0, MPI_COMM_WORLD);
  return part;
}

static block scatter_graph(const ppc_input *in, int rank, int ranks) {
  int sizes[ranks];
  int firsts[ranks];
  int counts[ranks];
  int offsets[ranks];
  for (int r = 0, first = 0; r < ranks; first += sizes[r++]) {
    sizes[r] = in->n / ranks + (r < in->n % ranks);
    firsts[r] = first;
    if (rank != 0) continue;
    offsets[r] = in->starts[first];
    counts[r] = in->starts[first + sizes[r]] - offsets[r];
  }
  int count = 0;
  MPI_Scatter(counts, 1, MPI_INT, &count, 1, MPI_INT, 0, MPI_COMM_WORLD);

  int size = sizes[rank];
  int *starts = scatter(in->starts, sizes, firsts, size);
  int *targets = scatter(in->targets, counts, offsets, count);
  int *weights = scatter(in->weights, counts, offsets, count);
  // Backwards, so that the first start is the last to change.
  for (int i = size - 1; i >= 0; i--) starts[i] -= starts[0];
  starts[size] = count;
  return (block){firsts[rank], size, starts, targets, weights};
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  block own = scatter_graph(in, rank, ranks);
  int64_t *distances = rank == 0 ? task->out->distances : malloc((size_t)in->n * sizeof(int64_t));
  start_at_source(in, distances);

  // A shortest path has at most n - 1 edges, so only a negative cycle changes anything in round n.
  int changed = 1;
  for (int round = 1; round <= in->n && changed; round++) {
    int changed_here = relax_edges(own, distances);
    MPI_Allreduce(MPI_IN_PLACE, distances, in->n, MPI_INT64_T, MPI_MIN, MPI_COMM_WORLD);
    MPI_Allreduce(&changed_here, &changed, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
  }
  if (rank == 0) task->out->negative_cycle = changed;

  if (rank != 0) free(distances);
  free((int *)own.starts);
  free((int *)own.targets);
  free((int *)own.weights);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
