// One built technology, loaded on some number of ranks, and given cases one at a time.
#pragma once

#include "debuginfo/locator.h"
#include "judge/job.h"
#include "launch/session.h"
#include "problem/cases.h"

typedef struct {
  const ppc_bench *bench;
  const ppc_technology *technology;
  ppc_purpose purpose;
  const ppc_object *object;
  ppc_session *session;
  ppc_locator *locator;
  bool has_validation;
  double case_seconds;     // of the last case: all four stages, on the slowest rank
  ppc_wire_done *reports;  // of the last case, from each rank
  uint64_t seed;           // for the monitor's choices
  bool traced;
  GPtrArray *remarks;  // the monitor's findings beside a failure, for the caller to take
} ppc_trial;

// The functions here return false only for `error`. The task's failure goes to `failure`, and ends
// the trial.

// `launcher` may be NULL.
ppc_trial *ppc_trial_start(const ppc_bench *bench, const ppc_technology *technology,
                           ppc_purpose purpose, ppc_team team, char **launcher, GError **error);
void ppc_trial_free(ppc_trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_trial, ppc_trial_free)

bool ppc_trial_load(ppc_trial *trial, const ppc_object *object, ppc_finding **failure,
                    GError **error);

// Starts, loads and runs. NULL for `error`.
ppc_trial *ppc_trial_of_one_case(const ppc_job *job, const ppc_object *object, ppc_purpose purpose,
                                 ppc_team team, ppc_case *test, ppc_finding **failure,
                                 GError **error);

// Puts a fresh trial, with the same object loaded, in the place of one that has ended.
bool ppc_trial_restart(ppc_trial **trial, GError **error);

// These two go around a request that runs the task's code. `test` may be NULL. The second returns
// why the request ended without an answer, or NULL.
void ppc_trial_begin(ppc_trial *trial, const ppc_case *test);
ppc_finding *ppc_trial_end(ppc_trial *trial, const ppc_case *test);

// `baseline_seconds` is what the course's own code needs for the case, and sets the time limit.
bool ppc_trial_run(ppc_trial *trial, ppc_case *test, double baseline_seconds, ppc_finding **failure,
                   GError **error);

// Adds what every finding of a run has: the counts, and what the task printed.
ppc_finding *ppc_trial_stamp(const ppc_trial *trial, ppc_finding *finding);
