#include <ppc/problems/word_count.h>

#include "words.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->count = count_word_starts(task->in->text, task->in->n, BEFORE_TEXT);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
