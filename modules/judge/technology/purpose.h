// What a build is for. It chooses the flags, and the worker that loads it.
#pragma once

#include <stdbool.h>

typedef enum {
  PPC_CHECKED,  // for correctness: sanitizers, and no optimisation, so that lines are exact
  PPC_TIMED,
  PPC_SIMULATED,        // counts its work, for the exact clock
  PPC_SIMULATED_LAXLY,  // for a task that reads a variable through a pointer of another type
  PPC_RACE,             // under ThreadSanitizer
  PPC_RACE_CLANG,       // the same by Clang, whose OpenMP shows all of its ordering
  PPC_GPU,              // like PPC_TIMED, with code for an NVIDIA GPU
} ppc_purpose;

// Which of a task's own suites is built with it, where those decide.
typedef enum { PPC_NO_SUITE, PPC_FUNCTIONAL_SUITE, PPC_PERFORMANCE_SUITE } ppc_suite;

static inline bool ppc_finds_races(ppc_purpose purpose) {
  return purpose == PPC_RACE || purpose == PPC_RACE_CLANG;
}

static inline bool ppc_counts_work(ppc_purpose purpose) {
  return purpose == PPC_SIMULATED || purpose == PPC_SIMULATED_LAXLY;
}
