// Proving a problem: its model solution passes, and wrong ones do not.
#pragma once

#include "class/course/judging.h"

typedef enum {
  PPC_STEP_CASES,
  PPC_STEP_SIZES,
  PPC_STEP_MODEL,
  PPC_STEP_SPEED,
  PPC_STEP_SKELETON,
  PPC_STEP_FAULTS,
  PPC_STEP_COUNT
} ppc_step;

extern const char *const ppc_step_names[PPC_STEP_COUNT + 1];  // up to a NULL

typedef struct {
  const ppc_course *course;
  const char *solutions;  // the directory that has a task for each problem
  unsigned steps;         // a bit for each
  GArray *ranks;          // for the model, or NULL for the usual counts
  GArray *threads;
  uint64_t seed;
  int seeds;  // on how many, from `seed` on, the cases and the model are tried

  // Hears of each thing that was tried. `text` is clean, and its first line stands alone.
  void (*tell)(void *listener, ppc_step step, bool holds, const char *text);
  void *listener;
} ppc_verification;

// Returns false only for `error`.
bool ppc_verify(const ppc_verification *plan, const ppc_problem *problem, GError **error);
