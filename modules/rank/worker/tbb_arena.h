// In libppc_tbb.so, which is loaded only beside a task that uses oneTBB.
#pragma once

#include <ppc/task.h>

// In an arena of ppc_num_threads() threads, however many cores there are.
PPC_EXPORT bool ppc_run_in_arena(ppc_stage stage, ppc_task *task);
