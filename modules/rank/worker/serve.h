// A rank's answers to the judge's requests.
#pragma once

#include <ppc/task.h>
#include <stdnoreturn.h>

#include "wire/messages.h"

// What threads, a device or the exact clock add to the work. All but the last may be NULL.
typedef struct {
  int threads;
  void (*adopt_library)(void *library);
  void (*adopt_task)(void *object);
  bool (*run_stage)(ppc_stage stage, ppc_task *task);
  void (*begin)(const ppc_wire_case *header);
  void (*finish)(ppc_wire_done *done);
} ppc_extension;

// Until the judge ends the process. Faults must be watched already. `extension` may be NULL.
noreturn void ppc_serve(int channel, int rank, const ppc_extension *extension);

// Keeps out of the times what is not the solution's: its printing, and the kernel's paging.
void ppc_prepare_for_timing(void);

// From now on, exit is a fault.
PPC_EXPORT void ppc_catch_exit(void);
