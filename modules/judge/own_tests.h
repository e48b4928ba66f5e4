// A student's own GoogleTest files. They run in the workers, after the cases of each rank count.
#pragma once

#include "judge/job.h"
#include "judge/trial.h"

typedef struct {
  ppc_object *object;
  bool not_applicable;  // There are none, or they are written for another technology.
} ppc_own_tests;

void ppc_own_tests_clear(ppc_own_tests *tests);

// Builds them on first use. A failure is reported to the job. The trial is of no use afterwards.
bool ppc_own_tests_run(ppc_own_tests *tests, ppc_job *job, ppc_trial *trial, GError **error);
