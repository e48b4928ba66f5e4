#include "mismatches.h"

static bool validation(ppc_task *task) { return lengths_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  task->out->count = count_mismatches(in->a, in->b, shorter_length(in)) + extra_bytes(in);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
