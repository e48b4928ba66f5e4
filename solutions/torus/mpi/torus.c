// The message goes along its row to the destination's column, and then along that column. Each is a
// ring, and it takes the shorter way round.
#include <mpi.h>

#include "message.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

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

// Every rank works out the whole route, and takes part in the hops that touch it. So the ranks off
// the route wait for nothing.
static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int *message = task->out->recv;
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == in->root) copy_message(in, message);
  for (int at = in->root; at != in->destination;) {
    int next = next_hop(in, at);
    if (rank == at) MPI_Send(message, in->count, MPI_INT, next, 0, MPI_COMM_WORLD);
    if (rank == next)
      MPI_Recv(message, in->count, MPI_INT, at, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    at = next;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
