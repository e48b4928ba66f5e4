#include <string.h>

#include "portion.h"

static bool validation(ppc_task *task) { return scatter_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  memcpy(task->out->recv, portion_of(in, in->root), portion_bytes(in));
  return true;
}

PPC_TASK(.validation = validation, .run = run);
