#include "rank/monitor/polling.h"

#include <sys/time.h>

#include "rank/monitor/program_state.h"
#include "rank/monitor/transfer.h"
#include "rank/monitor/waiting.h"
#include "wire/seconds.h"

// A counter on the heap is not seen, so a loop gets this long, and this many polls, to give up.
#define QUIET_SECONDS 0.5
#define WATCHED_SECONDS 2.0
enum { FEWEST_POLLS = 20, LONGEST_ROUND = 256, MOST_POLLED = 64 };

static struct {
  uint64_t activity;
  double since;
  bool is_watched;
  ppc_program_state state;
  int polls;
  int comparisons;
  ppc_operation *operations[2 * MOST_POLLED];
  int operation_count;
  ppc_transfer probes[MOST_POLLED];
  int probe_count;
} loop;

static uint64_t activity(void) { return ppc_link_traffic() + ppc_clock_readings(); }

static void start_again(void) {
  loop.activity = activity();
  loop.since = ppc_seconds_on(CLOCK_MONOTONIC);
  loop.is_watched = false;
  loop.polls = loop.comparisons = loop.operation_count = loop.probe_count = 0;
}

void ppc_polled_operation(ppc_operation *operation) {
  if (!loop.is_watched) return;
  operation = ppc_operation_ungranted(operation);
  for (int i = 0; i < loop.operation_count; i++) {
    if (loop.operations[i] == operation) return;
  }
  if (!operation || loop.operation_count == MOST_POLLED) {
    start_again();
  } else {
    loop.operations[loop.operation_count++] = operation;
  }
}

void ppc_polled_probe(const ppc_transfer *probe) {
  if (!loop.is_watched) return;
  for (const ppc_transfer *each = loop.probes; each < loop.probes + loop.probe_count; each++) {
    if (each->mpi == probe->mpi && each->peer == probe->peer && each->tag == probe->tag) return;
  }
  if (loop.probe_count == MOST_POLLED) {
    start_again();
  } else {
    loop.probes[loop.probe_count++] = *probe;
  }
}

// A thread, a timer or another rank's access to memory could end the loop unseen.
static bool may_be_helped(void) {
  struct itimerval timer = {0};
  getitimer(ITIMER_REAL, &timer);
  return timerisset(&timer.it_value) || ppc_process.uses_unchecked ||
         ppc_count_threads() != ppc_process.first_threads;
}

static void wait_for_any(void) {
  ppc_operation **probes = loop.operations + loop.operation_count;
  for (int i = 0; i < loop.probe_count; i++) {
    loop.probes[i].action = PPC_PROBE;
    ppc_transfer_new(&probes[i], loop.probes[i], NULL, 0);
    ppc_transfer_start(probes[i], false);
  }
  ppc_await_grants(loop.operations, loop.operation_count + loop.probe_count, PPC_WAIT_ANY);
  for (int i = 0; i < loop.probe_count; i++) {
    ppc_transfer_cancel(probes[i]);
    ppc_operation_free(probes[i]);
  }
}

void ppc_poll_was_vain(void) {
  ppc_poll_failed();
  if (loop.activity != activity()) start_again();
  double seconds = ppc_seconds_on(CLOCK_MONOTONIC) - loop.since;
  if (!loop.is_watched && seconds > QUIET_SECONDS) {
    loop.is_watched = true;
    loop.state = ppc_program_state_now();
  } else if (loop.is_watched && ++loop.polls > FEWEST_POLLS &&
             seconds > QUIET_SECONDS + WATCHED_SECONDS) {
    bool repeats = ppc_program_is_in(loop.state);
    if (repeats && loop.operation_count + loop.probe_count > 0 && !may_be_helped()) wait_for_any();
    if (repeats || ++loop.comparisons > LONGEST_ROUND) start_again();
  }
}
