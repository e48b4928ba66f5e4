// Counts in 16 bits.
// expect: wrong_result
// message: too narrow
#include <ppc/problems/char_frequency.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  uint16_t count = 0;
  for (int i = 0; i < task->in->n; i++) count += task->in->text[i] == task->in->symbol;
  task->out->count = count;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
