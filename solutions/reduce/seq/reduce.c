#include <string.h>

#include "arguments.h"
#include "combine.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  const char *arrays = in->send;
  size_t bytes = portion_bytes(in);
  // Starting from the first array needs no neutral element for each type and operation.
  memcpy(task->out->recv, arrays, bytes);
  for (int rank = 1; rank < in->ranks; rank++) {
    combine(in, task->out->recv, arrays + (size_t)rank * bytes);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
