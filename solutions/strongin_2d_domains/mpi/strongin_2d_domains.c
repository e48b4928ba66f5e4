// Each rank searches a strip of the rectangle.
#include <mpi.h>

#include "nested.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

enum { TRIAL_DOUBLES = sizeof(trial) / sizeof(double) };

// The last strip ends at the limit itself, which rounding could miss.
static double strip_start(const ppc_input *in, int rank, int ranks) {
  return rank == ranks ? in->x_max : in->x_min + (in->x_max - in->x_min) * rank / ranks;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  trial own = search_strip(in, strip_start(in, rank, ranks), strip_start(in, rank + 1, ranks));
  // Whole trials travel, since a value must stay with its point.
  trial found[ranks];
  MPI_Gather(&own, TRIAL_DOUBLES, MPI_DOUBLE, found, TRIAL_DOUBLES, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  if (rank != 0) return true;
  trial lowest = own;
  for (int other = 1; other < ranks; other++) {
    if (found[other].value < lowest.value) lowest = found[other];
  }
  write_answer(task->out, lowest);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
