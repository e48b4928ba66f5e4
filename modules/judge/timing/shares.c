#include "judge/timing/shares.h"

#include <math.h>

// Of the work alone. A rank that repeats it runs the very same instructions, and a few more.
#define LEAST_REPEATED 0.97
#define MOST_REPEATED 1.25

bool ppc_count_alone(ppc_program program, const ppc_wire_cluster *hosts, ppc_case *test,
                     ppc_counted *alone, GError **error) {
  if (ppc_case_ranks(test) > 1 || test->root > 0) return true;
  g_autoptr(ppc_finding) failure = NULL;
  return ppc_count(program, (ppc_team){1, 1}, hosts, test, alone, &failure, error);
}

double ppc_supported_speedup(const ppc_counted *run, const ppc_counted *alone) {
  double useful = alone->accounts ? MIN(run->work, alone->work) : run->work;
  return MAX(useful / run->span, 1);
}

static double work_of(const ppc_counted *run, int rank) {
  return ppc_seconds_of(run->accounts[rank].work_ps);
}

double ppc_largest_share(const ppc_counted *run) {
  double most = 0;
  for (int rank = 0; rank < run->team.ranks; rank++) most = MAX(most, work_of(run, rank));
  return run->work > 0 ? most / run->work : 1;
}

bool ppc_ranks_repeat_work(const ppc_counted *run, const ppc_counted *alone) {
  int repeating = 0;
  for (int rank = 0; alone->accounts && rank < run->team.ranks; rank++) {
    repeating += work_of(run, rank) >= LEAST_REPEATED * alone->work &&
                 work_of(run, rank) <= MOST_REPEATED * alone->work;
  }
  return 2 * repeating > run->team.ranks;
}

// In tenths of a percent. A thread's is of the time that it computes.
static long share_of(const ppc_counted *run, int index, double whole) {
  double own = run->team.ranks > 1 ? work_of(run, index)
                                   : ppc_seconds_of(run->accounts->thread_busy_ps[index]);
  return whole > 0 ? lround(1000 * own / whole) : 0;
}

void ppc_say_shares(ppc_finding *finding, const char *of_what, const ppc_counted *run, double whole) {
  enum { MOST_LISTED = 8 };
  const char *noun = run->team.ranks > 1 ? "rank" : "thread";
  int count = run->team.ranks > 1 ? run->team.ranks : (int)MIN(run->accounts->threads, PPC_MAX_THREADS);
  ppc_finding_say(finding, "Each %s's share of %s:", noun, of_what);
  for (int first = 0, end = 0; first < count; first = end) {
    long share = share_of(run, first, whole);
    for (end = first + 1; count > MOST_LISTED && end < count && labs(share_of(run, end, whole) - share) <= 1;)
      end++;
    g_autofree char *who = end - first > 1 ? g_strdup_printf("%ss %d-%d", noun, first, end - 1)
                                           : g_strdup_printf("%s %d", noun, first);
    ppc_finding_say(finding, "  %s  %5.1f %%", who, (double)share / 10);
  }
}
