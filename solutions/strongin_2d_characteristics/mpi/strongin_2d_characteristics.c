// Each round tries the most promising intervals of x, one on each rank.
#include <ppc/problems/strongin_2d_characteristics.h>

#include "nested.h"

// After the definitions of `trial` and `make_trial`.
#include "kernels/search_rounds.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  trial lowest = search_in_rounds(in, in->x_min, in->x_max);
  if (own_rank() == 0) write_answer(task->out, lowest);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
