// parallel_reduce cuts the range of nodes into pieces, and adds up their sums.
#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_reduce.h>

#include <functional>

#include "simpson.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  const grid g = read_grid(in);
  // A thread may take several pieces in a row. `sum` is what those before this one came to.
  const auto add_piece = [&](const tbb::blocked_range<int> &piece, double sum) {
    return sum + sum_terms(in, &g, piece.begin(), piece.end());
  };
  const tbb::blocked_range<int> nodes(0, count_nodes(in));
  task->out->integral = tbb::parallel_reduce(nodes, 0.0, add_piece, std::plus<>());
  return true;
}

PPC_TASK(.validation = validation, .run = run);
