// Speed-up on the exact clock.
//
// The baseline is counted first, and sets the speed of the hosts: they take the problem's
// `baseline_seconds` for it. So a small input stands in for a large one, and the task, its SEQ and
// the network are all on one scale.
#pragma once

#include "judge/timing/baseline.h"
#include "judge/timing/counted.h"

// A task and its baseline. What was counted for one input is kept for the next team that gets it.
typedef struct {
  const ppc_job *job;
  ppc_object *object;
  bool is_lax;
  ppc_baseline baseline;
  GBytes *input;
  ppc_wire_cluster hosts;
  double baseline_seconds;
  double native_baseline_seconds;
  ppc_counted alone;
} ppc_exact;

// If the task does not build, `failure` says why.
bool ppc_exact_open(ppc_exact *exact, const ppc_job *job, ppc_finding **failure, GError **error);
void ppc_exact_clear(ppc_exact *exact);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_exact, ppc_exact_clear)

// Runs the task, and before it what it is compared with. If it fails, that goes to `failure`.
bool ppc_exact_run(ppc_exact *exact, ppc_team team, ppc_case *test, ppc_counted *run,
                   ppc_finding **failure, GError **error);

// The times, and the speed-up as measured.
void ppc_exact_describe(const ppc_exact *exact, const ppc_counted *run, ppc_performance *measured);
