#include "judge/suites/checks.h"

bool ppc_try_test(ppc_runner *runner, const ppc_case *test, ppc_trial trial, int execution,
                  bool *fails, GError **error) {
  ppc_case varied = *test;
  varied.trial = trial;
  varied.execution = execution;
  g_autoptr(ppc_finding) failure = NULL;
  bool finished = ppc_runner_run(runner, &varied, &failure, error);
  *fails = failure != NULL;
  return finished;
}
