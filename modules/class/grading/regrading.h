// How a process grades, and how that can end.
#pragma once

#include "class/grading/backlog.h"

typedef struct {
  const ppc_class *class;
  const char *results;
  bool needs_sandbox;
  ppc_cores machine;  // This process may have only some of them.
} ppc_regrading;

typedef enum {
  PPC_REGRADE_STORED,
  PPC_REGRADE_FAILED,         // the grader did; `error` is set, and earlier records are kept
  PPC_REGRADE_NEEDS_MACHINE,  // What is left could end otherwise with more cores than this has.
} ppc_regrade_outcome;
