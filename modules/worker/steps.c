#include "worker/steps.h"

#include <ppc/task.h>
#include <time.h>

#include "worker/lanes.h"

// Looks grow rarer, so that code which really is serial sleeps for under a second.
enum { FIRST_STRIDE = 512, STRIDE_GROWTH = 500, SLEEP_NS = 30000 };
#define FAR_AHEAD_SHARE 0.8

static atomic_bool is_spreading;

void ppc_steps_begin(bool spreads) {
  for (int i = 0; i < ppc_lane_count(); i++) {
    ppc_lane_at(i)->steps = 0;
    ppc_lane_at(i)->next_look = 0;
  }
  is_spreading = spreads;
}

static uint64_t all_steps(void) {
  uint64_t total = 0;
  for (int i = 0; i < ppc_lane_count(); i++) total += ppc_lane_at(i)->steps;
  return total;
}

__attribute__((noinline)) static void look_around(ppc_lane *own) {
  own->next_look = own->steps + FIRST_STRIDE + own->steps / STRIDE_GROWTH;
  if (ppc_lane_count() > 1 && (double)own->steps > FAR_AHEAD_SHARE * (double)all_steps())
    nanosleep(&(struct timespec){.tv_nsec = SLEEP_NS}, NULL);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler chooses this name.
PPC_EXPORT void __sanitizer_cov_trace_pc(void);
void __sanitizer_cov_trace_pc(void) {
  ppc_lane *own = ppc_own_lane;
  if (own && ++own->steps > own->next_look && is_spreading) look_around(own);
}
// NOLINTEND(bugprone-reserved-identifier)

void ppc_steps_report(ppc_wire_done *done) {
  is_spreading = false;
  done->steps = all_steps();
  for (int i = 0; i < ppc_lane_count(); i++) {
    uint64_t steps = ppc_lane_at(i)->steps;
    if (steps > done->busiest_steps) done->busiest_steps = steps;
  }
}
