#include "base/interrupt.h"

#include <signal.h>

static volatile sig_atomic_t received;

static void remember(int number) { received = number; }

void ppc_interrupt_catch(void) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
    struct sigaction before;
    sigaction(signals[i], NULL, &before);
    if (signals[i] == SIGHUP && before.sa_handler == SIG_IGN) continue;  // under nohup
    sigaction(signals[i], &(struct sigaction){.sa_handler = remember}, NULL);
  }
}

bool ppc_interrupt_check(GError **error) {
  return !received || ppc_fail(error, PPC_ERROR_MACHINE, "interrupted");
}

void ppc_interrupt_finish(void) {
  if (!received) return;
  signal(received, SIG_DFL);
  raise(received);
}
