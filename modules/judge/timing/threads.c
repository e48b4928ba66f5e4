// On this machine's real cores.
#include "judge/launch/cores.h"
#include "judge/timing/series.h"
#include "judge/timing/timing.h"

// Real cores share their memory, which the simulated hosts of a problem's target do not.
#define HIGHEST_TARGET 4.0

// Those of all ranks together.
static int graded_cores(void) { return MIN(PPC_TIMED_THREADS, ppc_whole_cores()); }

static int cores_for(const ppc_request *request) {
  return request->scaling ? MIN(ppc_whole_cores(), PPC_MAX_THREADS) : graded_cores();
}

static bool time_on_ranks(const ppc_job *job, const int *ranks, guint size, ppc_conclusion *found,
                          GError **error) {
  const ppc_request *request = job->request;
  g_autoptr(GArray) teams = g_array_new(FALSE, FALSE, sizeof(ppc_team));
  for (guint i = 0; i < size; i++) {
    ppc_team team = {MIN(ranks[i], PPC_MAX_RANKS)};
    g_autoptr(GArray) threads = ppc_counts_to_time(
        job, request->threads, MAX(cores_for(request) / team.ranks, 1), request->scaling);
    for (guint j = 0; j < threads->len; j++) {
      team.threads = g_array_index(threads, int, j);
      g_array_append_val(teams, team);
    }
  }
  ppc_benchmark benchmark = {
      .graded_cores = graded_cores(),
      .target = MIN(ppc_job_problem(job)->timing.target_speedup, HIGHEST_TARGET),
      .target_cores = PPC_TARGET_RANKS,
      .make_case = ppc_problem_case_to_time_threads};
  return ppc_time_for_real(job, benchmark, teams, found, error);
}

static bool time_threads(ppc_runner *runner, ppc_conclusion *found, GError **error) {
  return time_on_ranks(runner->job, &(int){1}, 1, found, error);
}

// Two ranks where each can have two threads, and the method has work for both.
static bool time_ranks_of_threads(ppc_runner *runner, ppc_conclusion *found, GError **error) {
  const ppc_job *job = runner->job;
  int (*working_ranks)(int) = ppc_job_problem(job)->sharing.working_ranks;
  bool takes_two =
      cores_for(job->request) >= PPC_TIMED_THREADS && (!working_ranks || working_ranks(2) == 2);
  g_autoptr(GArray) ranks = ppc_counts_to_time(job, job->request->ranks, takes_two ? 2 : 1, false);
  return time_on_ranks(job, (const int *)ranks->data, ranks->len, found, error);
}

const ppc_check ppc_timing_of_threads = {PPC_TIMED_CASE_CHECK, .first = time_threads,
                                         .uses = PPC_USES_BASELINE};
const ppc_check ppc_timing_of_ranks_of_threads = {
    PPC_TIMED_CASE_CHECK, .first = time_ranks_of_threads, .uses = PPC_USES_BASELINE};
