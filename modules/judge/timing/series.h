// Measurements on several teams, and their scores.
#pragma once

#include "judge/checks/check.h"
#include "judge/timing/real.h"

typedef struct {
  int graded_cores;
  double target;  // the speed-up that earns all on `target_cores`; 0 for no score
  int target_cores;
} ppc_benchmark;

// `teams` are ppc_team.
bool ppc_time_series(const ppc_job *job, ppc_benchmark benchmark, const GArray *teams,
                     ppc_conclusion *found, GError **error);
