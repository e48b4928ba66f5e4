// Measurements on several counts, and their scores.
#pragma once

#include "judge/checks/check.h"
#include "judge/timing/measure.h"

#define PPC_TIMED_CASE_CHECK "the timed case"

// The counts that the user has chosen for timing, or else `usual`. With `scales`, a single count is
// the highest of a series.
GArray *ppc_counts_to_time(const ppc_job *job, GArray *chosen, int usual, bool scales);

// Adds a measurement to the outcome, unless the task fails.
bool ppc_time_on(const ppc_job *job, ppc_benchmark benchmark, ppc_team team, ppc_conclusion *found,
                 ppc_finding **failure, GError **error);

// Builds the task and the baseline, and times them on real cores. `teams` are ppc_team.
bool ppc_time_for_real(const ppc_job *job, ppc_benchmark benchmark, const GArray *teams,
                       ppc_conclusion *found, GError **error);

// Takes a failure of a real run.
void ppc_fail_when_timed(const ppc_job *job, ppc_conclusion *found, ppc_finding *failure,
                         ppc_team team);
