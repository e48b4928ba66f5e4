#include "rank/monitor/polling.h"

#include <signal.h>
#include <sys/time.h>

#include "rank/monitor/memory.h"
#include "rank/monitor/rounds.h"
#include "rank/monitor/transfer.h"
#include "rank/monitor/waiting.h"
#include "wire/seconds.h"

// A loop is followed after this long, and again each time that the wait has grown fourfold.
#define QUIET_SECONDS 0.5
enum { PATIENCE_GROWTH = 4, MOST_POLLED = 64 };

static struct {
  uint64_t traffic;
  double since;
  double patience;
  bool is_watched;
  ppc_operation *operations[2 * MOST_POLLED];
  int operation_count;
  ppc_transfer probes[MOST_POLLED];
  int probe_count;
} loop;

static void give_up(void) {
  loop.is_watched = false;
  loop.patience *= PATIENCE_GROWTH;
  loop.operation_count = loop.probe_count = 0;
}

void ppc_polled_operation(ppc_operation *operation) {
  if (!loop.is_watched) return;
  operation = ppc_operation_ungranted(operation);
  for (int i = 0; i < loop.operation_count; i++) {
    if (loop.operations[i] == operation) return;
  }
  if (!operation || loop.operation_count == MOST_POLLED) {
    give_up();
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
    give_up();
  } else {
    loop.probes[loop.probe_count++] = *probe;
  }
}

static bool handles_a_signal(void) {
  static const int signals[] = {SIGHUP, SIGINT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGCHLD, SIGIO};
  ppc_image caller = ppc_image_at(ppc_current_call()->caller);
  bool handles = false;
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
    struct sigaction action;
    handles |= sigaction(signals[i], NULL, &action) == 0 &&
               ppc_image_has(&caller, (uintptr_t)action.sa_handler);
  }
  return handles;
}

// A thread, a signal or another rank's access to memory could end the loop unseen.
static bool may_be_helped(void) {
  struct itimerval timer = {0};
  getitimer(ITIMER_REAL, &timer);
  return timerisset(&timer.it_value) || handles_a_signal() || ppc_process.uses_unchecked ||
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

void ppc_poll_was_vain(const int *flag) {
  ppc_poll_failed();
  double now = ppc_seconds_on(CLOCK_MONOTONIC);
  if (loop.traffic != ppc_link_traffic()) {
    give_up();
    loop.traffic = ppc_link_traffic();
    loop.since = now;
    loop.patience = QUIET_SECONDS;
  } else if (loop.is_watched) {
    ppc_loop_verdict verdict = ppc_rounds_go_on();
    if (verdict == PPC_LOOP_IS_ENDLESS) wait_for_any();
    if (verdict != PPC_LOOP_UNDECIDED) give_up();
  } else if (now - loop.since > loop.patience) {
    loop.is_watched = !may_be_helped();
    if (loop.is_watched) ppc_rounds_begin(flag);
    if (!loop.is_watched) give_up();
  }
}
