#include "judge/thread_sharing.h"

#include <math.h>

// Of all the work, for the threads beside the busiest. Below the first share they only start and
// end; a real parallel part of a mostly serial method is well above it.
#define NO_SHARE 0.01
#define SMALL_SHARE 0.05

// Threads that spin while they wait do more work than one does too, but never this exactly.
#define SAME_WORK 0.005

typedef struct {
  double all;
  double busiest;
  uint64_t threads;
} workload;

static workload workload_of(const ppc_trial *trial) {
  workload work = {0};
  for (int rank = 0; rank < trial->session->launch.ranks; rank++) {
    work.all += (double)trial->reports[rank].steps;
    work.busiest += (double)trial->reports[rank].busiest_steps;
    work.threads = MAX(work.threads, trial->reports[rank].threads);
  }
  return work;
}

static ppc_finding *check_idleness(const ppc_trial *trial, workload work) {
  double of_others = work.all - work.busiest;
  if (of_others > SMALL_SHARE * work.all) return NULL;
  const char *where = ppc_uses_mpi(trial->technology) ? " in each rank" : "";
  ppc_finding *finding =
      of_others > NO_SHARE * work.all
          ? ppc_finding_as_warning(ppc_finding_new(
                PPC_KIND_NOT_PARALLEL, "One thread%s does more than %.0f %% of the work.", where,
                100 * (1 - SMALL_SHARE)))
          : ppc_finding_new(PPC_KIND_NOT_PARALLEL, "Not parallel: one thread%s does all the work.",
                            where);
  if (work.threads <= 1) {
    ppc_finding_say(finding, "No second thread was started, even on the largest case.");
  } else if (work.threads == 2 && trial->technology->apis == PPC_API_THREADS) {
    ppc_finding_say(finding, "Start all the threads before you join the first.");
  }
  return finding;
}

static bool is_same_work(double one, double other) { return fabs(one - other) < SAME_WORK * other; }

static bool check_repetition(const ppc_job *job, const ppc_trial *trial, ppc_case *test,
                             workload work, ppc_finding **finding, GError **error) {
  const ppc_launch *launch = &trial->session->launch;
  if (!is_same_work(work.all, work.busiest * launch->threads)) return true;
  g_autoptr(ppc_finding) failure = NULL;
  g_autoptr(ppc_trial) alone = ppc_trial_of_one_case(
      job, trial->object, trial->purpose, (ppc_team){launch->ranks, 1}, test, &failure, error);
  if (alone && !failure && is_same_work(work.busiest, workload_of(alone).all)) {
    *finding = ppc_finding_new(PPC_KIND_NOT_PARALLEL,
                               "Not parallel: each of %d threads does all the work that one thread "
                               "does alone.",
                               launch->threads);
  }
  return alone != NULL;
}

bool ppc_check_thread_sharing(const ppc_job *job, const ppc_trial *trial, ppc_case *test,
                              ppc_finding **finding, GError **error) {
  workload work = workload_of(trial);
  *finding = check_idleness(trial, work);
  if (!*finding && !check_repetition(job, trial, test, work, finding, error)) return false;
  if (!*finding) return true;
  ppc_finding_say(*finding, "Give a part of the main loop to each of ppc_num_threads() threads.");
  (*finding)->case_name = g_strdup(test->name);
  ppc_trial_stamp(trial, *finding);
  return true;
}

ppc_finding *ppc_excuse_large_case(ppc_finding *overrun, ppc_purpose purpose) {
  g_autoptr(ppc_finding) cause = overrun;
  g_autofree char *summary = ppc_finding_summary(cause);
  bool races = ppc_finds_races(purpose);
  ppc_finding *finding =
      ppc_finding_new(races ? PPC_KIND_RACE : PPC_KIND_NOT_PARALLEL,
                      "%s.\nUnder the checks, the largest case is over a limit. %s",
                      races ? "Only the small cases were searched for races"
                            : "It could not be shown that the threads share the work",
                      summary);
  return ppc_finding_as_warning(finding);
}
