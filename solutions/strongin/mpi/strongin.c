// Every rank keeps all the trials. So all choose the same points, and only the results travel.
#include <mpi.h>

#include "line.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

enum { TRIAL_DOUBLES = sizeof(trial) / sizeof(double) };

// Rank r makes the trial at points[r], if there are that many.
static void make_round(const ppc_input *in, search *state, const double *points, int count,
                       int rank, int ranks) {
  trial own = {0};
  if (rank < count) own = make_trial(in, points[rank]);
  trial made[ranks];
  MPI_Allgather(&own, TRIAL_DOUBLES, MPI_DOUBLE, made, TRIAL_DOUBLES, MPI_DOUBLE, MPI_COMM_WORLD);
  for (int i = 0; i < count; i++) add_trial(state, made[i]);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  search state = start_search(in);
  double points[ranks];
  // An even grid to start with keeps every rank busy from the first round.
  for (int i = 0; i < ranks; i++) points[i] = in->a + (in->b - in->a) * i / ranks;
  make_round(in, &state, points, ranks, rank, ranks);
  make_round(in, &state, &in->b, 1, rank, ranks);
  for (int count = 0; (count = choose_points(&state, ranks, points)) > 0;) {
    make_round(in, &state, points, count, rank, ranks);
  }
  trial lowest = finish_search(&state);
  if (rank == 0) write_answer(task->out, lowest);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
