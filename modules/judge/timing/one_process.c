// It earns no points for speed, so it needs no baseline.
#include "judge/timing/series.h"
#include "judge/timing/timing.h"

static bool time_alone(ppc_runner *runner, ppc_conclusion *found, GError **error) {
  const ppc_job *job = runner->job;
  ppc_finding *failure = NULL;
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_TIMED, &failure, error);
  ppc_conclude(found, failure);
  if (!object) return failure != NULL;
  int ranks = ppc_problem_graded_ranks(ppc_job_problem(job), (int)job->conditions->cluster.ranks);
  bool finished =
      ppc_measure_alone(job, object, ranks, &job->outcome->timed_seconds, &failure, error);
  if (failure) ppc_fail_when_timed(job, found, failure, (ppc_team){0});
  return finished;
}

const ppc_check ppc_timing_of_one_process = {PPC_TIMED_CASE_CHECK, .first = time_alone,
                                             .uses = PPC_USES_GRADED_RANKS};
