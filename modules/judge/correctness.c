#include "judge/correctness.h"

#include "judge/case_run.h"
#include "judge/plan.h"
#include "judge/race_check.h"

bool ppc_judge_correctness(ppc_job *job, GError **error) {
  ppc_plan_note_gaps(job);
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_CHECKED, error);
  if (!object) return ppc_job_has_failed(job);
  // A race gives a wrong answer on some runs only, so it is looked for first.
  g_autoptr(ppc_finding) mishap = NULL;
  if (ppc_uses_threads(job->technology) && !ppc_check_races(job, object, &mishap, error))
    return false;
  if (!ppc_job_has_failed(job) && !ppc_run_cases(job, object, PPC_CHECKED, error)) return false;
  if (mishap && !ppc_job_has_failed(job)) ppc_report_mishap(job, g_steal_pointer(&mishap));
  return true;
}
