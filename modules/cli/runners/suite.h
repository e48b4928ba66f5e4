// The tasks that the GoogleTest runners test, and the judge as they see it.
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// `name` is the directory's name, made fit for --gtest_filter. `technology` is NULL for a task
// whose settings name none.
typedef void (*ppc_suite_visitor)(const char *name, const char *directory, const char *technology,
                                  bool timing);

// Visits each technology of each task in PPC_TASKS_DIR, or else in the project's tasks/.
// Returns false, having said why, if there is none.
bool ppc_suite_list(ppc_suite_visitor visit, bool timing);

typedef enum { PPC_SUITE_PASSED, PPC_SUITE_FAILED, PPC_SUITE_SKIPPED } ppc_suite_outcome;

// `report` is for the caller to free.
ppc_suite_outcome ppc_suite_run(const char *directory, const char *technology, bool timing,
                                char **report);

#ifdef __cplusplus
}
#endif
