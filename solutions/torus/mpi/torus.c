// The message goes along its row to the destination's column, and then along that column. Each is a
// ring, and it takes the shorter way round.
#include <ppc/problems/torus.h>

#include "kernels/route.h"
#include "torus.h"

static bool validation(ppc_task *task) { return is_valid_torus(task->in); }

static int step_round(int at, int goal, int side) {
  int forwards = (goal - at + side) % side;
  int step = 2 * forwards <= side ? 1 : -1;
  return (at + step + side) % side;  // In C, the remainder of -1 is negative.
}

static int next_hop(const ppc_input *in, int at) {
  int row = at / in->columns;
  int column = at % in->columns;
  int goal_row = in->destination / in->columns;
  int goal_column = in->destination % in->columns;
  if (column != goal_column) {
    column = step_round(column, goal_column, in->columns);
  } else {
    row = step_round(row, goal_row, in->rows);
  }
  return row * in->columns + column;
}

static bool run(ppc_task *task) {
  deliver(task->in, task->out->recv, next_hop);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
