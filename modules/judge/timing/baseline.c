#include "judge/timing/baseline.h"

#include "judge/problem/catalogue.h"
#include "judge/run/workers.h"
#include "judge/timing/counted.h"

enum { TRIED_RANKS = 3, TRIED_THREADS = 2 };

void ppc_baseline_clear(ppc_baseline *baseline) {
  ppc_object_free(baseline->object);
  ppc_workdir_free(baseline->workdir);
  ppc_submission_free(baseline->submission);
}

bool ppc_baseline_is_sound(ppc_finding *finding, GError **error) {
  g_autoptr(ppc_finding) failure = finding;
  return !failure || ppc_fail(error, PPC_ERROR_MACHINE, "the course's baseline failed: %s",
                              failure->message->str);
}

static const char *name_of_source(const ppc_problem *problem) {
  const ppc_assignment *assignment = ppc_assignment_of(problem);
  return assignment ? *assignment->sources[PPC_REFERENCE] : "baseline.c";
}

static bool build(ppc_baseline *baseline, const ppc_conditions *conditions,
                  const ppc_problem *problem, ppc_purpose purpose, GError **error) {
  baseline->technology = ppc_technology_named(problem->timing.baseline);
  const ppc_own_problem *own = ppc_problem_own(problem);
  const char *source = own ? own->baseline_source : NULL;
  baseline->submission = ppc_submission_of_baseline(problem, source, error);
  if (!baseline->submission) return false;
  baseline->workdir = ppc_workdir_new(baseline->submission, NULL, conditions, error);
  if (!baseline->workdir) return false;
  g_autoptr(GString) warnings = g_string_new(NULL);
  ppc_build_log log = {.warnings = warnings};
  baseline->object = ppc_build_task(baseline->workdir, baseline->technology, purpose, &log, error);
  if (log.failure && (source || ppc_assignment_of(problem))) {
    g_autoptr(ppc_finding) failure = log.failure;
    return ppc_fail(error, PPC_ERROR_USAGE, "problems/%s/%s does not build as a task: %s",
                    problem->id, name_of_source(problem), failure->message->str);
  }
  return ppc_baseline_is_sound(log.failure, error) && baseline->object;
}

bool ppc_baseline_build(ppc_baseline *baseline, const ppc_job *job, ppc_purpose purpose,
                        GError **error) {
  return ppc_is_own_baseline(job) ||
         build(baseline, job->conditions, ppc_job_problem(job), purpose, error);
}

bool ppc_baseline_try(const ppc_workdir *workdir, const ppc_technology *technology,
                      const ppc_object *object, ppc_purpose purpose, GError **error) {
  const ppc_team team = {TRIED_RANKS, TRIED_THREADS};
  const ppc_wire_cluster hosts = ppc_hosts_on(&ppc_free_network);
  g_autoptr(ppc_workers) workers =
      purpose == PPC_SIMULATED ? ppc_workers_simulate(workdir, technology, team, &hosts, error)
                               : ppc_workers_start(workdir, technology, purpose, team, NULL, error);
  g_autoptr(ppc_case) test =
      ppc_problem_timed_case(workdir->submission->problem, TRIED_RANKS, 1, 0);
  ppc_finding *failure = NULL;
  return workers && ppc_workers_load(workers, object, &failure, error) &&
         ppc_baseline_is_sound(failure, error) &&
         ppc_workers_run(workers, test, 0, &failure, error) &&
         ppc_baseline_is_sound(failure, error);
}

bool ppc_baseline_check(const ppc_conditions *conditions, const ppc_problem *problem,
                        GError **error) {
  g_auto(ppc_baseline) baseline = {0};
  g_autoptr(GError) failure = NULL;
  return build(&baseline, conditions, problem, PPC_SIMULATED, error) &&
         (ppc_baseline_try(baseline.workdir, baseline.technology, baseline.object, PPC_SIMULATED,
                           &failure) ||
          ppc_fail(error, PPC_ERROR_USAGE, "problems/%s/%s: %s", problem->id,
                   name_of_source(problem), failure->message));
}

GBytes *ppc_baseline_stripped(const ppc_conditions *conditions, const ppc_problem *problem,
                              ppc_purpose purpose, GError **error) {
  g_auto(ppc_baseline) baseline = {0};
  return build(&baseline, conditions, problem, purpose, error)
             ? ppc_compiler_strip(baseline.workdir, baseline.object->path, error)
             : NULL;
}
