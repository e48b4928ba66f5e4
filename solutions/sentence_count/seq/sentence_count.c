#include <ppc/problems/sentence_count.h>

#include "endings.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->count = count_endings(task->in->text, task->in->n, BEFORE_TEXT);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
