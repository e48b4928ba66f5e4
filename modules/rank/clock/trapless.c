// What the C library answers without a system call, and so from the real machine.
#include <errno.h>
#include <ppc/task.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "rank/clock/scheduler.h"
#include "rank/clock/system.h"
#include "rank/clock/threads.h"

#define SPIN_CYCLES 100.0

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,bugprone-reserved-identifier)
PPC_EXPORT int clock_gettime(clockid_t clock, struct timespec *time) {
  if (!ppc_virtual_cores()) return (int)syscall(SYS_clock_gettime, clock, time);
  double now = ppc_now();
  *time = (struct timespec){PPC_EPOCH_SECONDS + (time_t)now, (long)(fmod(now, 1) * 1e9)};
  return 0;
}

PPC_EXPORT int timespec_get(struct timespec *time, int base) {
  return clock_gettime(CLOCK_REALTIME, time) + base;
}

PPC_EXPORT int gettimeofday(struct timeval *time, void *zone) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  TIMESPEC_TO_TIMEVAL(time, &now);
  return 0;
}

PPC_EXPORT time_t time(time_t *kept) {
  time_t now = PPC_EPOCH_SECONDS + (time_t)ppc_now();
  if (kept) *kept = now;
  return now;
}

PPC_EXPORT clock_t clock(void) { return (clock_t)(ppc_now() * CLOCKS_PER_SEC); }

PPC_EXPORT int get_nprocs(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }

PPC_EXPORT long sysconf(int name) {
  bool counts_cores = name == _SC_NPROCESSORS_ONLN || name == _SC_NPROCESSORS_CONF;
  return counts_cores && ppc_virtual_cores() ? ppc_virtual_cores() : __sysconf(name);
}

// The library's loop would keep the holder from running.
PPC_EXPORT int pthread_spin_lock(pthread_spinlock_t *lock) {
  while (pthread_spin_trylock(lock) == EBUSY) {
    ppc_spend_cycles(PPC_SPINNING, SPIN_CYCLES);
    ppc_take_turn();
  }
  return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name,bugprone-reserved-identifier)
