#include "judge/baseline.h"

#include "problem/catalogue.h"

void ppc_baseline_clear(ppc_baseline *baseline) {
  ppc_object_free(baseline->object);
  ppc_bench_free(baseline->bench);
  ppc_submission_free(baseline->submission);
}

bool ppc_baseline_is_sound(ppc_finding *finding, GError **error) {
  g_autoptr(ppc_finding) failure = finding;
  return !failure || ppc_fail(error, PPC_ERROR_MACHINE, "the course's baseline failed: %s",
                              failure->message->str);
}

bool ppc_baseline_build(ppc_baseline *baseline, const ppc_job *job, ppc_purpose purpose,
                        GError **error) {
  const ppc_problem *problem = ppc_job_problem(job);
  baseline->technology = ppc_technology_named(problem->timing.baseline);
  g_autofree char *source = ppc_problem_own_file(problem, "baseline.c");
  baseline->submission = ppc_submission_of_baseline(problem, source, error);
  if (!baseline->submission) return false;
  baseline->bench = ppc_bench_new(baseline->submission, NULL, job->course, error);
  if (!baseline->bench) return false;
  g_autoptr(GString) warnings = g_string_new(NULL);
  ppc_build_log log = {.warnings = warnings};
  baseline->object = ppc_build_task(baseline->bench, baseline->technology, purpose, &log, error);
  return ppc_baseline_is_sound(log.failure, error) && baseline->object;
}
