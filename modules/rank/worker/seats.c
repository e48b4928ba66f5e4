#include "rank/worker/seats.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

#include "wire/messages.h"
#include "wire/processors.h"

static cpu_set_t all;
static int seats;  // 0 where the scheduler decides
static atomic_bool is_crowded;
static _Atomic pid_t sitters[PPC_MAX_THREADS + 1];

void ppc_seats_open(int threads) {
  if (sched_getaffinity(0, sizeof all, &all) == 0 && CPU_COUNT(&all) == threads) seats = threads;
}

void ppc_seats_begin(void) {
  if (!seats) return;
  cpu_set_t first = ppc_one_processor(&all, 0);
  sched_setaffinity(0, sizeof first, &first);
  sched_setaffinity(0, sizeof all, &all);
}

void ppc_seat_reserve(pthread_attr_t *attributes, int lane) {
  if (!seats) return;
  cpu_set_t seat = ppc_one_processor(&all, lane);
  pthread_attr_setaffinity_np(attributes, sizeof seat, &seat);
}

// The last lane shares the first processor with the main thread, which then only waits, as a rule.
void ppc_seat_take(int lane) {
  if (!seats) return;
  if (lane <= seats) {
    cpu_set_t seat = ppc_one_processor(&all, lane);
    sched_setaffinity(0, sizeof seat, &seat);
    sitters[lane] = gettid();
  } else if (!atomic_exchange(&is_crowded, true)) {
    for (int i = 1; i <= seats; i++) sched_setaffinity(sitters[i], sizeof all, &all);
  }
  if (is_crowded) sched_setaffinity(0, sizeof all, &all);
}
