// Judging one task of the class, and storing its result.
#pragma once

#include "gradebook/class.h"

typedef struct {
  const ppc_course *course;
  const char *results;
  bool needs_sandbox;
  int machine_cores;
} ppc_regrading;

typedef enum {
  PPC_REGRADE_STORED,
  PPC_REGRADE_FAILED,         // the grader did; `error` is set, and an earlier result is kept
  PPC_REGRADE_NEEDS_MACHINE,  // More cores than this process has might give another result.
} ppc_regrade_outcome;

// This spoils the entry, so it is for a process of its own.
ppc_regrade_outcome ppc_regrade(const ppc_regrading *how, ppc_entry *entry, const char *key,
                                GError **error);
