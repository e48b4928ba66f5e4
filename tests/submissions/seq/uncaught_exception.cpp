// Throws out of a stage.
// expect: crash
// message: SIGABRT
// message: an exception was not caught
#include <ppc/problems/vector_sum.h>
#include <vector>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = std::vector<int>().at(task->in->n);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
