// The clocks of a rank, which has no GLib.
#pragma once

#include <time.h>

static inline double ppc_seconds_on(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
