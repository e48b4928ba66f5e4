#include "judge/gpu_run.h"

#include "compile/inspect.h"
#include "compile/toolchains.h"
#include "judge/case_run.h"
#include "judge/estimate.h"
#include "judge/trial.h"

enum { REPETITIONS = 5 };

static bool do_without(ppc_job *job, const char *why, const ppc_finding *cause) {
  g_autofree char *summary = cause ? ppc_finding_summary(cause) : NULL;
  job->outcome->no_gpu = g_strjoin(". ", why, summary, NULL);
  return true;
}

static bool takes_function(const ppc_case *test) {
  for (size_t i = 0; i < test->in->schema.count; i++) {
    if (test->in->values[i].field->shape == PPC_FUNCTION) return true;
  }
  return false;
}

// The first run, which starts the driver, has been made.
static bool time_case(ppc_trial *trial, ppc_case *large, double *seconds, ppc_finding **failure,
                      GError **error) {
  g_autoptr(GArray) series = g_array_new(FALSE, FALSE, sizeof(double));
  for (int i = 0; i < REPETITIONS && !*failure; i++) {
    if (!ppc_trial_run(trial, large, 0, failure, error)) return false;
    g_array_append_val(series, trial->case_seconds);
  }
  if (!*failure) *seconds = ppc_estimate_of(series).median;
  return true;
}

static bool run_all(ppc_job *job, const ppc_object *object, ppc_case *large, double *seconds,
                    ppc_finding **failure, GError **error) {
  g_autoptr(ppc_trial) trial =
      ppc_trial_of_one_case(job, object, PPC_GPU, (ppc_team){1}, large, failure, error);
  if (!trial || *failure || !trial->reports->is_on_gpu) return trial != NULL;
  if (!time_case(trial, large, seconds, failure, error)) return false;
  if (*failure || !job->request->correctness || job->request->case_name) return true;
  int cases_run = job->outcome->cases_run;
  if (!ppc_run_cases(job, object, PPC_GPU, error)) return false;
  job->outcome->cases_run = cases_run;
  *failure = ppc_job_take_failure(job);
  return true;
}

bool ppc_run_on_gpu(ppc_job *job, ppc_case *large, GError **error) {
  if (!ppc_has_gpu()) return true;
  if (ppc_missing_for_gpu()) return do_without(job, ppc_missing_for_gpu(), NULL);
  if (takes_function(large)) return do_without(job, "the problem's function is the host's", NULL);
  ppc_job_progress(job, "building for the GPU");
  g_autoptr(GString) warnings = g_string_new(NULL);
  ppc_build_log log = {.warnings = warnings};
  g_autoptr(ppc_object) object = ppc_build_task(job->bench, job->technology, PPC_GPU, &log, error);
  g_autoptr(ppc_finding) failure = log.failure;
  if (!object && !failure) return false;
  if (!object || !ppc_inspect_uses(object, "GOMP_offload_register.*"))
    return do_without(job, "GCC made no code for it", failure);
  double seconds = 0;
  if (!run_all(job, object, large, &seconds, &failure, error)) return false;
  if (failure && failure->kind != PPC_KIND_WRONG_RESULT)
    return do_without(job, "it did not run to the end", failure);
  if (!failure && seconds == 0)
    return do_without(job, "the device code was built, but no GPU answered", NULL);
  job->outcome->device = "gpu";
  job->outcome->gpu_seconds = seconds;
  if (!failure) return true;
  ppc_finding_say(failure,
                  "\nThis is on the GPU. On the host, where a loop's trips follow one another, the "
                  "answer is\nright: does one trip need what another writes?");
  ppc_job_report(job, g_steal_pointer(&failure));
  return true;
}
