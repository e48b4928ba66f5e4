#include <ppc/problems/letter_count.h>

#include "letters.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->count = count_letters(task->in->text, task->in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
