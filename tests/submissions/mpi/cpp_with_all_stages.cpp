// C++, with state and a message that crosses stages.
// expect: passed
#include <ppc/problems/vector_sum.h>
#include <vector>

#include "world.h"

struct State {
  MPI_Request request;
  int64_t mine;
};

static bool pre_processing(ppc_task *task) {
  auto *state = new State;
  task->state = state;
  return MPI_Ibarrier(WORLD, &state->request) == MPI_SUCCESS;
}

static bool post_processing(ppc_task *task) {
  auto *state = static_cast<State *>(task->state);
  MPI_Reduce(&state->mine, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  delete state;
  return true;
}

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  auto *state = static_cast<State *>(task->state);
  MPI_Wait(&state->request, MPI_STATUS_IGNORE);
  try {
    throw std::vector<int64_t>{sum_of_my_block(task->in->values, task->in->n)};
  } catch (const std::vector<int64_t> &thrown) {
    state->mine = thrown[0];
  }
  return true;
}

PPC_TASK(validation, pre_processing, run, post_processing);
