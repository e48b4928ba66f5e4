#include <ppc/problems/allreduce.h>

#include "arguments.h"
#include "kernels/combine.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static bool run(ppc_task *task) {
  combine_all(task->in, task->out->recv);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
