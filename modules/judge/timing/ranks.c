// On a simulated cluster, unless the user asks for real cores or the simulator cannot run the task.
#include "base/text.h"
#include "judge/launch/cores.h"
#include "judge/timing/series.h"
#include "judge/timing/timing.h"

enum { USUAL_HIGHEST_SCALING = 64 };

static bool time_for_real(const ppc_job *job, ppc_benchmark benchmark, const int *counts,
                          guint size, ppc_conclusion *found, GError **error) {
  g_autoptr(GArray) teams = g_array_new(FALSE, FALSE, sizeof(ppc_team));
  for (guint i = 0; i < size; i++)
    g_array_append_vals(teams, &(ppc_team){MIN(counts[i], PPC_MAX_RANKS)}, 1);
  return ppc_time_for_real(job, benchmark, teams, found, error);
}

// Only a real run can tell the task's fault from the simulator's, so that has the last word.
static bool fall_back(const ppc_job *job, ppc_benchmark benchmark, const ppc_finding *cause,
                      int ranks, ppc_conclusion *found, GError **error) {
  if (ranks <= PPC_MAX_RANKS && !time_for_real(job, benchmark, &ranks, 1, found, error))
    return false;
  if (ppc_has_failed(found)) return true;
  g_autofree char *summary = ppc_finding_summary(cause);
  job->outcome->fallback =
      g_strdup_printf("The simulator could not %s this task on %d rank%s%s.\n%s",
                      benchmark.object ? "run" : "build", ranks, ppc_plural(ranks),
                      ranks <= PPC_MAX_RANKS ? ", so it was timed on real cores" : "", summary);
  return true;
}

static bool simulate(const ppc_job *job, ppc_benchmark benchmark, const GArray *counts,
                     ppc_conclusion *found, GError **error) {
  g_autoptr(ppc_finding) failure = NULL;
  g_autoptr(ppc_object) object = ppc_job_build(job, PPC_SIMULATED, &failure, error);
  if (!object && !failure) return false;
  bool is_forbidden = failure && failure->kind == PPC_KIND_FORBIDDEN_CALL;
  ppc_conclude(found, is_forbidden ? g_steal_pointer(&failure) : NULL);
  if (is_forbidden) return true;
  if (failure) {
    int ranks = counts->len == 1 ? g_array_index(counts, int, 0) : benchmark.graded_cores;
    return fall_back(job, benchmark, failure, ranks, found, error);
  }
  g_auto(ppc_baseline) baseline = {0};
  if (!ppc_baseline_build(&baseline, job, PPC_SIMULATED, error)) return false;
  benchmark.object = object;
  benchmark.baseline = &baseline;
  benchmark.purpose = PPC_SIMULATED;
  for (guint i = 0; i < counts->len; i++) {
    int ranks = g_array_index(counts, int, i);
    if (!ppc_time_on(job, benchmark, (ppc_team){ranks}, found, &failure, error)) return false;
    if (failure) return fall_back(job, benchmark, failure, ranks, found, error);
  }
  return true;
}

static bool time_ranks(ppc_runner *runner, ppc_conclusion *found, GError **error) {
  const ppc_job *job = runner->job;
  const ppc_request *request = job->request;
  const ppc_problem *problem = ppc_job_problem(job);
  ppc_benchmark benchmark = {
      .graded_cores = ppc_problem_graded_ranks(problem, (int)job->conditions->cluster.ranks),
      .target = problem->timing.target_speedup,
      .target_cores = ppc_problem_graded_ranks(problem, PPC_TARGET_RANKS),
      .make_case = ppc_problem_timed_case};
  int usual = request->scaling ? USUAL_HIGHEST_SCALING : benchmark.graded_cores;
  if (request->real_timing && !request->launcher) usual = MIN(usual, ppc_usable_cores());
  g_autoptr(GArray) counts = ppc_counts_to_time(job, request->ranks, usual, request->scaling);
  return request->real_timing
             ? time_for_real(job, benchmark, (const int *)counts->data, counts->len, found, error)
             : simulate(job, benchmark, counts, found, error);
}

const ppc_check ppc_timing_of_ranks = {
    PPC_TIMED_CASE_CHECK, .first = time_ranks,
    .uses = PPC_USES_GRADED_RANKS | PPC_USES_BASELINE | PPC_USES_CLUSTER};
