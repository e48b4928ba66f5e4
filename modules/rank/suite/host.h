// Between the worker and the driver that is linked with a task's classes and their suites.
#pragma once

#include <ppc/task.h>

#include "wire/messages.h"

typedef struct {
  void (*tell)(const ppc_wire_test_news *news);
  // `function` is where to point if the failure has no line, or NULL.
  void (*fail)(ppc_wire_test_failure *failure, void *function);
  void (*set_stage)(ppc_stage_id stage);
  double (*work)(void);  // so far, in seconds of the exact clock; 0 on another
  void (*start_clock)(double earlier_work);
  void (*stop_clock)(void);
} ppc_suite_host;

// The names of the tests, a line each.
PPC_EXPORT const char *ppc_suite_list(void);
PPC_EXPORT void ppc_suite_run(const ppc_wire_test *order, const ppc_suite_host *host);
