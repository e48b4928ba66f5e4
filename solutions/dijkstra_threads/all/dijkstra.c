// Each rank has a block of the vertices, and each of its threads a part of that. A step has two
// reductions: OpenMP's over the threads, and then MPI's over the ranks.
#include <mpi.h>

#include "search.h"

#pragma omp declare reduction(nearest:candidate                    \
                              : omp_out = nearer(omp_out, omp_in)) \
    initializer(omp_priv = no_candidate())

_Static_assert(sizeof(long) == sizeof(int64_t), "a candidate must be laid out as MPI_LONG_INT");

// The root of a broadcast only reads its buffer, so the input itself can serve.
static const int *broadcast(const int *input, int count, int rank) {
  int *values = rank == 0 ? (int *)input : malloc(((size_t)count + 1) * sizeof(int));
  MPI_Bcast(values, count, MPI_INT, 0, MPI_COMM_WORLD);
  return values;
}

static candidate step_with_threads(search s, candidate winner, int first, int size) {
  int parts = ppc_num_threads();
  candidate best = no_candidate();
#pragma omp parallel for schedule(static) reduction(nearest : best)
  for (int p = 0; p < parts; p++) {
    int from = first + block_start(size, p, parts);
    int end = first + block_start(size, p + 1, parts);
    best = nearer(best, step(s, winner, from, end));
  }
  return best;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int sizes[ranks];
  int firsts[ranks];
  for (int r = 0; r < ranks; r++) {
    firsts[r] = block_start(in->n, r, ranks);
    sizes[r] = block_start(in->n, r + 1, ranks) - firsts[r];
  }
  ppc_input graph = *in;
  graph.starts = broadcast(in->starts, in->n + 1, rank);
  graph.targets = broadcast(in->targets, in->edges, rank);
  graph.weights = broadcast(in->weights, in->edges, rank);

  search s = new_search(&graph, malloc(in->n * sizeof(int64_t)));
  candidate winner = first_winner(in);
  // Every rank sees the same winner, so all stop together.
  while (winner.distance != UNREACHED) {
    candidate own = step_with_threads(s, winner, firsts[rank], sizes[rank]);
    MPI_Allreduce(&own, &winner, 1, MPI_LONG_INT, MPI_MINLOC, MPI_COMM_WORLD);
  }
  MPI_Gatherv(s.distances + firsts[rank], sizes[rank], MPI_INT64_T, task->out->distances, sizes,
              firsts, MPI_INT64_T, 0, MPI_COMM_WORLD);

  free(s.distances);
  free(s.settled);
  if (rank != 0) {
    free((int *)graph.starts);
    free((int *)graph.targets);
    free((int *)graph.weights);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
