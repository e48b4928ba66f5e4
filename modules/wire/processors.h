#pragma once

#include <sched.h>

// A set with only the processor at `index` in `all`, counting round.
static inline cpu_set_t ppc_one_processor(const cpu_set_t *all, int index) {
  cpu_set_t one;
  CPU_ZERO(&one);
  int wanted = index % CPU_COUNT(all);
  for (int processor = 0, seen = 0; processor < CPU_SETSIZE; processor++) {
    if (CPU_ISSET(processor, all) && seen++ == wanted) CPU_SET(processor, &one);
  }
  return one;
}
