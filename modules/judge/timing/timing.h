// The ways to time a technology. Each is a check, since the timed case must be answered rightly
// too. Slowness never fails one: the measurement has the score.
#pragma once

#include "judge/checks/check.h"

extern const ppc_check ppc_timing_of_one_process;
extern const ppc_check ppc_timing_of_ranks;
extern const ppc_check ppc_timing_of_threads;
extern const ppc_check ppc_timing_of_ranks_of_threads;

// A check of correctness, which needs the exact clock.
extern const ppc_check ppc_check_of_work_shares;
