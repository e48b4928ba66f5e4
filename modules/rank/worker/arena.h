// A task that uses oneTBB runs in an arena of as many threads as it was given.
#pragma once

#include <ppc/task.h>

void ppc_adopt_arena(void *library);

// Without oneTBB, it just calls the stage.
bool ppc_run_stage_in_arena(ppc_stage stage, ppc_task *task);
