// The deterministic reduction cuts and adds in the same way on any number of threads. So rounding
// cannot change the number of iterations from one run to the next.
#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_reduce.h>

#include <functional>

#include "solver.h"

// This reduction always cuts down to the grain, and one row is too little for a task.
constexpr int kGrainRows = 16;

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  solver s = new_solver(in, in->b);
  const tbb::blocked_range<int> rows(0, in->n, kGrainRows);
  const auto multiply = [&](const tbb::blocked_range<int> &band, double pq) {
    return pq + multiply_rows(&s, in->a, band.begin(), band.end());
  };
  while (goes_on(&s)) {
    advance(&s, tbb::parallel_deterministic_reduce(rows, 0.0, multiply, std::plus<>()));
  }
  finish(&s, task->out->x);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
