#include "rank/worker/steps.h"

#include <ppc/task.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "rank/worker/thread_table.h"

// Looks grow rarer, so that code which really is serial sleeps for under a second.
enum { FIRST_STRIDE = 512, STRIDE_GROWTH = 500, SLEEP_NS = 30000 };
#define FAR_AHEAD_SHARE 0.8

static atomic_bool is_spreading;
static int pulse = -1;
static _Atomic uint64_t beats;

void ppc_steps_beat_on(int channel) { pulse = channel; }

void ppc_steps_begin(bool spreads) {
  for (int i = 0; i < ppc_slot_count(); i++) {
    ppc_slot_at(i)->steps = 0;
    ppc_slot_at(i)->next_look = 0;
  }
  is_spreading = spreads;
  beats = 0;
}

static uint64_t all_steps(void) {
  uint64_t total = 0;
  for (int i = 0; i < ppc_slot_count(); i++) total += ppc_slot_at(i)->steps;
  return total;
}

__attribute__((noinline)) static void look_around(ppc_thread_slot *own) {
  own->next_look = own->steps + FIRST_STRIDE + own->steps / STRIDE_GROWTH;
  if (ppc_slot_count() > 1 && (double)own->steps > FAR_AHEAD_SHARE * (double)all_steps())
    nanosleep(&(struct timespec){.tv_nsec = SLEEP_NS}, NULL);
}

// Not through `write`, which ThreadSanitizer takes to order the threads that call it.
__attribute__((noinline)) static void beat(uint64_t number) {
  uint64_t last = beats;
  if (number > last && atomic_compare_exchange_strong(&beats, &last, number))
    syscall(SYS_write, pulse, "", 1);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler chooses this name.
PPC_EXPORT void __sanitizer_cov_trace_pc(void);
void __sanitizer_cov_trace_pc(void) {
  ppc_thread_slot *own = ppc_own_slot;
  if (!own) return;
  if (++own->steps % PPC_BEAT_STEPS == 0) beat(own->steps / PPC_BEAT_STEPS);
  if (own->steps > own->next_look && is_spreading) look_around(own);
}
// NOLINTEND(bugprone-reserved-identifier)

void ppc_steps_report(ppc_wire_done *done) {
  is_spreading = false;
  done->steps = all_steps();
  for (int i = 0; i < ppc_slot_count(); i++) {
    uint64_t steps = ppc_slot_at(i)->steps;
    if (steps > done->busiest_steps) done->busiest_steps = steps;
  }
}
