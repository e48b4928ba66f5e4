#include "nested.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  search state = start_search(in);
  add_trial(&state, make_trial(in, in->x_min));
  add_trial(&state, make_trial(in, in->x_max));
  for (double x = 0; choose_points(&state, 1, &x) > 0;) add_trial(&state, make_trial(in, x));
  write_answer(task->out, finish_search(&state));
  return true;
}

PPC_TASK(.validation = validation, .run = run);
