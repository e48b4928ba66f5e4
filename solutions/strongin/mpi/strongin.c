// Each round tries the most promising intervals, one on each rank.
#include <ppc/problems/strongin.h>

#include "line.h"

// After the definitions of `trial` and `make_trial`.
#include "kernels/search_rounds.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  trial lowest = search_in_rounds(in, in->a, in->b);
  if (own_rank() == 0) write_answer(task->out, lowest);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
