// Strongin's search, in rounds of one trial on each rank. Every rank keeps all the trials. So all
// choose the same points, and only the results travel. The including file defines `make_trial`.
#pragma once

#include <mpi.h>
#include <ppc/task.h>

#include "best_intervals.h"
#include "ranks.h"

enum { TRIAL_DOUBLES = sizeof(trial) / sizeof(double) };

// Rank r makes the trial at points[r], if there are that many.
static inline void make_round(const ppc_input *in, search *state, const double *points, int count,
                              int rank, int ranks) {
  trial own = {0};
  if (rank < count) own = make_trial(in, points[rank]);
  trial made[ranks];
  MPI_Allgather(&own, TRIAL_DOUBLES, MPI_DOUBLE, made, TRIAL_DOUBLES, MPI_DOUBLE, MPI_COMM_WORLD);
  for (int i = 0; i < count; i++) add_trial(state, made[i]);
}

// Returns the lowest trial from `a` to `b`.
static inline trial search_in_rounds(const ppc_input *in, double a, double b) {
  int rank = own_rank();
  int ranks = rank_count();
  search state = start_search(in);
  double points[ranks];
  // An even grid to start with keeps every rank busy from the first round.
  for (int i = 0; i < ranks; i++) points[i] = a + (b - a) * i / ranks;
  make_round(in, &state, points, ranks, rank, ranks);
  make_round(in, &state, &b, 1, rank, ranks);
  for (int count = 0; (count = choose_points(&state, ranks, points)) > 0;) {
    make_round(in, &state, points, count, rank, ranks);
  }
  return finish_search(&state);
}
