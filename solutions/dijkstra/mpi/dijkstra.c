// Each rank keeps the distances of a block of vertices, and searches only those for the nearest.
// All have the whole graph, so once a reduction has named the winner, a step needs no more
// messages.
#include <mpi.h>
#include <ppc/problems/dijkstra.h>
#include <stdlib.h>

#include "kernels/parts.h"
#include "kernels/ranks.h"
#include "search.h"

static bool validation(ppc_task *task) { return graph_is_valid(task->in); }

// The root of a broadcast only reads its buffer, so the input itself can serve.
static const int *broadcast(const int *input, int count, int rank) {
  int *values = rank == 0 ? (int *)input : malloc(((size_t)count + 1) * sizeof(int));
  MPI_Bcast(values, count, MPI_INT, 0, MPI_COMM_WORLD);
  return values;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = own_rank();
  int ranks = rank_count();
  int sizes[ranks];
  int firsts[ranks];
  locate_parts(in->n, 1, ranks, sizes, firsts);

  ppc_input graph = *in;
  graph.starts = broadcast(in->starts, in->n + 1, rank);
  graph.targets = broadcast(in->targets, in->edges, rank);
  graph.weights = broadcast(in->weights, in->edges, rank);

  block own = new_block(firsts[rank], sizes[rank], in->source);
  for (int step = 0; step < in->n; step++) {
    candidate mine = find_nearest(own);
    candidate nearest;
    MPI_Allreduce(&mine, &nearest, 1, MPI_LONG_INT, MPI_MINLOC, MPI_COMM_WORLD);
    // Every rank sees the same winner, so all stop together.
    if (nearest.distance == UNREACHED) break;
    settle(&graph, own, nearest);
  }
  MPI_Gatherv(own.distances, own.size, MPI_INT64_T, task->out->distances, sizes, firsts,
              MPI_INT64_T, 0, MPI_COMM_WORLD);

  free_block(own);
  if (rank != 0) {
    free((int *)graph.starts);
    free((int *)graph.targets);
    free((int *)graph.weights);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
