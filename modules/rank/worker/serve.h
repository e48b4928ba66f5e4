// A rank's answers to the judge's requests.
#pragma once

#include <ppc/task.h>
#include <stdnoreturn.h>

#include "wire/messages.h"

// What a technology with threads or a device adds to the work.
typedef struct {
  int threads;
  void (*adopt_library)(void *library);                // or NULL
  bool (*run_stage)(ppc_stage stage, ppc_task *task);  // likewise
  void (*begin)(const ppc_wire_case *header);
  void (*finish)(ppc_wire_done *done);
} ppc_extension;

// Until the judge ends the process. Faults must be watched already. `extension` may be NULL.
noreturn void ppc_serve(int channel, int rank, const ppc_extension *extension);

// Keeps out of the times what is not the solution's: its printing, and the kernel's paging.
void ppc_prepare_for_timing(void);

// From now on, exit is a fault.
PPC_EXPORT void ppc_catch_exit(void);
