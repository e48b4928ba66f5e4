#include "judge/baseline.h"

#include "judge/trial.h"
#include "problem/catalogue.h"

enum { TRIED_RANKS = 3, TRIED_THREADS = 2 };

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

static bool build(ppc_baseline *baseline, const ppc_course *course, const ppc_problem *problem,
                  ppc_purpose purpose, GError **error) {
  baseline->technology = ppc_technology_named(problem->timing.baseline);
  const ppc_own_problem *own = ppc_problem_own(problem);
  const char *source = own ? own->baseline_source : NULL;
  baseline->submission = ppc_submission_of_baseline(problem, source, error);
  if (!baseline->submission) return false;
  baseline->bench = ppc_bench_new(baseline->submission, NULL, course, error);
  if (!baseline->bench) return false;
  g_autoptr(GString) warnings = g_string_new(NULL);
  ppc_build_log log = {.warnings = warnings};
  baseline->object = ppc_build_task(baseline->bench, baseline->technology, purpose, &log, error);
  if (log.failure && source) {
    g_autoptr(ppc_finding) failure = log.failure;
    return ppc_fail(error, PPC_ERROR_USAGE, "problems/%s/baseline.c does not build as a task: %s",
                    problem->id, failure->message->str);
  }
  return ppc_baseline_is_sound(log.failure, error) && baseline->object;
}

bool ppc_baseline_build(ppc_baseline *baseline, const ppc_job *job, ppc_purpose purpose,
                        GError **error) {
  return build(baseline, job->course, ppc_job_problem(job), purpose, error);
}

bool ppc_baseline_try(const ppc_bench *bench, const ppc_technology *technology,
                      const ppc_object *object, ppc_purpose purpose, GError **error) {
  g_autoptr(ppc_trial) trial = ppc_trial_start(bench, technology, purpose,
                                               (ppc_team){TRIED_RANKS, TRIED_THREADS}, NULL, error);
  g_autoptr(ppc_case) test = ppc_problem_timed_case(bench->submission->problem, TRIED_RANKS, 1, 0);
  ppc_finding *failure = NULL;
  return trial && ppc_trial_load(trial, object, &failure, error) &&
         ppc_baseline_is_sound(failure, error) && ppc_trial_run(trial, test, 0, &failure, error) &&
         ppc_baseline_is_sound(failure, error);
}

bool ppc_baseline_check(const ppc_course *course, const ppc_problem *problem, GError **error) {
  g_auto(ppc_baseline) baseline = {0};
  g_autoptr(GError) failure = NULL;
  return build(&baseline, course, problem, PPC_SIMULATED, error) &&
         (ppc_baseline_try(baseline.bench, baseline.technology, baseline.object, PPC_SIMULATED,
                           &failure) ||
          ppc_fail(error, PPC_ERROR_USAGE, "problems/%s/baseline.c: %s", problem->id,
                   failure->message));
}

GBytes *ppc_baseline_stripped(const ppc_course *course, const ppc_problem *problem,
                              ppc_purpose purpose, GError **error) {
  g_auto(ppc_baseline) baseline = {0};
  return build(&baseline, course, problem, purpose, error)
             ? ppc_compiler_strip(baseline.bench, baseline.object->path, error)
             : NULL;
}
