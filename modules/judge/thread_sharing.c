#include "judge/thread_sharing.h"

// Of all the work, for the threads beside the busiest. Below the first share they only start and
// end; a real parallel part of a mostly serial method is well above it.
#define NO_SHARE 0.01
#define SMALL_SHARE 0.05

ppc_finding *ppc_check_thread_sharing(const ppc_trial *trial, const ppc_case *test) {
  double all = 0;
  double busiest = 0;
  uint64_t threads = 0;
  for (int rank = 0; rank < trial->session->launch.ranks; rank++) {
    all += (double)trial->reports[rank].steps;
    busiest += (double)trial->reports[rank].busiest_steps;
    threads = MAX(threads, trial->reports[rank].threads);
  }
  if (all - busiest > SMALL_SHARE * all) return NULL;
  const char *where = ppc_uses_mpi(trial->technology) ? " in each rank" : "";
  ppc_finding *finding =
      all - busiest > NO_SHARE * all
          ? ppc_finding_as_warning(ppc_finding_new(
                PPC_KIND_NOT_PARALLEL, "One thread%s does more than %.0f %% of the work.", where,
                100 * (1 - SMALL_SHARE)))
          : ppc_finding_new(PPC_KIND_NOT_PARALLEL, "Not parallel: one thread%s does all the work.",
                            where);
  if (threads <= 1) {
    ppc_finding_say(finding, "No second thread was started, even on the largest case.");
  } else if (threads == 2 && trial->technology->apis == PPC_API_THREADS) {
    ppc_finding_say(finding, "Start all the threads before you join the first.");
  }
  ppc_finding_say(finding, "Give a part of the main loop to each of ppc_num_threads() threads.");
  finding->case_name = g_strdup(test->name);
  return ppc_trial_stamp(trial, finding);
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
