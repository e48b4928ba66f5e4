// Runs cases with one build of a technology, in one configuration after another. It starts workers
// when a case needs them, and keeps them for the next. What a failure means is for the checks.
#pragma once

#include "judge/run/plan.h"
#include "judge/run/workers.h"

typedef struct ppc_runner {
  const ppc_job *job;
  const ppc_object *object;
  ppc_purpose purpose;
  const GArray *plan;           // of ppc_configuration
  const ppc_configuration *on;  // the present one
  ppc_workers *workers;         // NULL until a case needs them
  const GArray *detours;        // from the order that the seed chooses, or NULL
  int cases_on_workers;
  double used_seconds;  // by all cases so far
  GPtrArray *remarks;   // the monitor's findings on the last case, beside its failure

  int reused_ranks;    // see reuse.h; 0 once those workers have ended
  bool doubts_reuse;   // A case has failed on them, and passed on new ones.
  ppc_workers *spare;  // for the next configuration, starting meanwhile
  GPtrArray *cases;    // the course's, for this configuration and `seed_of_cases`
  uint64_t seed_of_cases;
} ppc_runner;

void ppc_runner_clear(ppc_runner *runner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_runner, ppc_runner_clear)

// Before the first configuration. `ranks` may be 0.
void ppc_runner_reuse(ppc_runner *runner, int ranks);

// Workers of the same team stay.
void ppc_runner_move_to(ppc_runner *runner, const ppc_configuration *configuration);

// The course's small cases and the student's own, as far as they fit the configuration and the user
// wants them. The list owns none of them.
GPtrArray *ppc_runner_cases(ppc_runner *runner);

// The timed case, as the checks of threads run it. The caller owns it.
ppc_case *ppc_runner_case_for_threads(const ppc_runner *runner);

bool ppc_runner_wants(const ppc_runner *runner, const ppc_case *test);
bool ppc_runner_group_has_failed(const ppc_runner *runner, const ppc_case *test);

// These return false only for `error`. The task's failure goes to `failure`.

// Leaves runner->workers ready for a request.
bool ppc_runner_start(ppc_runner *runner, ppc_finding **failure, GError **error);
bool ppc_runner_run(ppc_runner *runner, ppc_case *test, ppc_finding **failure, GError **error);

// The next case gets new processes.
void ppc_runner_stop(ppc_runner *runner);
