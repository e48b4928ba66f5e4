// One parallel_reduce for each step. A step is short, so the static partitioner cuts the vertices
// into no more pieces than there are threads.
#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_reduce.h>
#include <oneapi/tbb/partitioner.h>

#include "search.h"

static bool run(ppc_task *task) {
  const search s = new_search(task->in, task->out->distances);
  const tbb::blocked_range<int> vertices(0, task->in->n);
  candidate winner = first_winner(task->in);
  const auto search_piece = [&](const tbb::blocked_range<int> &piece, candidate best) {
    return nearer(best, step(s, winner, piece.begin(), piece.end()));
  };
  while (winner.distance != UNREACHED) {
    winner = tbb::parallel_reduce(vertices, no_candidate(), search_piece, nearer,
                                  tbb::static_partitioner());
  }
  free(s.settled);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
