// Gathers into a vector that is only reserved.
// expect: memory
// message: `sums` has room for 0
// options: --ranks 2
#include <ppc/problems/vector_sum.h>

#include <numeric>
#include <vector>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  std::vector<int64_t> sums;
  sums.reserve(world_size());
  MPI_Allgather(&sum, 1, MPI_INT64_T, sums.data(), 1, MPI_INT64_T, WORLD);  // here
  task->out->sum = std::accumulate(sums.data(), sums.data() + world_size(), int64_t{0});
  return true;
}

PPC_TASK(.validation = validation, .run = run);
