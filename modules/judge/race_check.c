#include "judge/race_check.h"

#include "compile/inspect.h"
#include "compile/toolchains.h"
#include "judge/case_run.h"

// These order threads in ways that the sanitizer cannot see, so it would raise false alarms.
static const char unfollowed[] =
    "GOMP_(doacross|loop_(ull_)?doacross).*|(pthread_(mutex|rwlock)_|sem_)clock.*|pthread_"
    "(try|timed|clock)join_np|"
    "scalable_.*|_ZN3tbb6detail2r1\\d+(parallel_pipeline|enqueue|submit|suspend|acquire|"
    "try_acquire|wait_bounded_queue_monitor|notify_bounded_queue_monitor)E.*|_"
    "ZN3tbb6detail2d\\d5graph.*";

// A grade must not depend on what a machine has installed.
static bool do_without(ppc_job *job, const char *missing, GError **error) {
  if (job->request->is_for_a_grade)
    return ppc_fail(error, PPC_ERROR_MACHINE, "races cannot be looked for: %s", missing);
  job->outcome->no_race_check = g_strdup(missing);
  return true;
}

// NULL without `error` if neither compiler takes it. Clang lacks some of GCC's extensions.
static ppc_object *build(const ppc_job *job, bool with_openmp, GError **error) {
  ppc_job_progress(job, "building for the race check");
  g_autoptr(GString) warnings = g_string_new(NULL);
  for (ppc_purpose purpose = with_openmp ? PPC_RACE_CLANG : PPC_RACE; purpose >= PPC_RACE;
       purpose--) {
    ppc_build_log log = {.warnings = warnings};
    ppc_object *object = ppc_build_task(job->bench, job->technology, purpose, &log, error);
    if (!log.failure) return object;
    ppc_finding_free(log.failure);
  }
  return NULL;
}

bool ppc_check_races(ppc_job *job, const ppc_object *checked, ppc_finding **mishap,
                     GError **error) {
  ppc_technology_result *outcome = job->outcome;
  bool with_openmp = ppc_inspect_needs(checked, "libgomp");
  const char *missing = with_openmp ? ppc_missing_for_openmp_races() : ppc_missing_for_races();
  if (missing) return do_without(job, missing, error);
  const char *symbol = ppc_inspect_uses(checked, unfollowed);
  if (symbol) {
    g_autofree char *name = ppc_symbol_spelling(symbol);
    outcome->no_race_check = g_strdup_printf("ThreadSanitizer cannot follow %s", name);
    return true;
  }
  g_autoptr(GError) trouble = NULL;
  g_autoptr(ppc_object) object = build(job, with_openmp, &trouble);
  if (object) ppc_run_cases(job, object, PPC_RACE, &trouble);
  if (trouble) {
    g_propagate_error(error, g_steal_pointer(&trouble));
    return false;
  }
  if (!object) outcome->no_race_check = g_strdup("the task does not build with ThreadSanitizer");
  outcome->race_checked = outcome->cases_run > 0;
  ppc_finding *failure = ppc_job_take_failure(job);
  if (failure && (failure->kind == PPC_KIND_RACE || failure->kind == PPC_KIND_DEADLOCK)) {
    ppc_job_report(job, failure);
  } else {
    *mishap = failure;
    outcome->cases_run = 0;
  }
  return true;
}

void ppc_report_mishap(ppc_job *job, ppc_finding *mishap) {
  g_autoptr(ppc_finding) failure = mishap;
  if (failure->kind == PPC_KIND_WRONG_RESULT) {
    ppc_finding_say(failure,
                    "\nThe answer is right on some runs, so it depends on the order in which the "
                    "threads run.");
    ppc_job_report(job, g_steal_pointer(&failure));
    return;
  }
  g_autofree char *summary = ppc_finding_summary(failure);
  job->outcome->race_checked = false;
  job->outcome->no_race_check = g_strconcat("it did not run to the end. ", summary, NULL);
}
