// For a task's own GoogleTest files, tests/*.cpp.
#ifndef PPC_TESTING_H
#define PPC_TESTING_H

#include <ppc/task.h>

// Runs the task's stages on `in`, and returns whether all of them returned true.
// The caller provides the arrays of `out`. Under MPI, every rank must make the call.
PPC_EXPORT bool ppc_task_execute(const ppc_input *in, ppc_output *out);

// This process's rank, and 0 without MPI. An output that is the root's is right only there.
PPC_EXPORT int ppc_test_rank(void);

#endif
