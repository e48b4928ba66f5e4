// Between the worker and the driver that is linked with a task's own GoogleTest files.
#pragma once

#include <ppc/task.h>

typedef void (*ppc_test_failure_handler)(const char *test, const char *file, int line,
                                         const char *text);

// Returns how many tests ran.
PPC_EXPORT int ppc_run_own_tests(ppc_test_failure_handler on_failure);
