#include <ppc/problems/char_frequency.h>

#include "occurrences.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->count = count_occurrences(task->in->text, task->in->n, task->in->symbol);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
