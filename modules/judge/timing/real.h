// Speed-up on real cores.
//
// The baseline and the task take turns on the same input, so that a change of load touches both.
// The input is new each time and every output is checked, so a remembered answer is a wrong one.
// Where own suites decide, the input is theirs, and the baseline is the task itself on one core.
#pragma once

#include "judge/timing/baseline.h"

typedef ppc_case *ppc_case_maker(const ppc_problem *problem, int ranks, uint64_t seed,
                                 int repetition);

// A task and its baseline.
typedef struct {
  const ppc_job *job;
  ppc_case_maker *make_case;
  ppc_object *object;
  ppc_baseline baseline;
} ppc_real;

// If the task does not build, `failure` says why.
bool ppc_real_open(ppc_real *real, const ppc_job *job, ppc_case_maker *make_case,
                   ppc_finding **failure, GError **error);
void ppc_real_clear(ppc_real *real);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_real, ppc_real_clear)

// `measured` has its counts, and gets the times and the speed-up as measured. One that is not for a
// score is `brief`, and one of a single process has no baseline. If the task fails, that goes to
// `failure`.
bool ppc_real_measure(const ppc_real *real, bool brief, int ranks_of_case,
                      ppc_performance *measured, ppc_finding **failure, GError **error);
