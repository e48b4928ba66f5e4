// A task with a `main`. It runs once in a process: in a directory with its inputs, and up to the
// end of its exit handlers.
#pragma once

#include <stdnoreturn.h>

#include "rank/worker/extension.h"

// For PPC_MESSAGE_PROGRAM. `extension` may be NULL.
noreturn void ppc_program_run(int channel, int rank, const ppc_extension *extension);

// For an end that runs no handlers. It returns if no program is running.
void ppc_program_end(int status);
