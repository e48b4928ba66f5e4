// On which numbers of ranks and threads a technology is checked. A back end chooses one of these
// plans, or brings its own. Each runs from small to large.
#pragma once

#include "judge/run/job.h"

enum { PPC_USUAL_HIGHEST_RANKS = 8 };

// One launch, and which checks it serves.
typedef struct {
  ppc_team team;
  int parts;            // the count that its cases are made for
  int large_parts;      // the same for its large cases, or 0 for none
  int named_ranks;      // what a replay of one case gives as --ranks, or 0
  bool own_cases_only;  // those that name this rank count
  bool repeats_cases;   // even those that an earlier configuration has run
  bool runs_own_tests;
  bool checks_ranks;    // that they share the work
  bool checks_threads;  // likewise
  bool looks_for_races;
} ppc_configuration;

// One process gets the cases of every rank count.
void ppc_plan_one_process(const ppc_job *job, GArray *plan);
void ppc_plan_ranks(const ppc_job *job, GArray *plan);
void ppc_plan_threads(const ppc_job *job, GArray *plan);
void ppc_plan_ranks_of_threads(const ppc_job *job, GArray *plan);
