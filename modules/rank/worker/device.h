// The worker's side of offloading. The exported functions serve the libraries in rank/offload.
#pragma once

#include "rank/worker/serve.h"

const ppc_extension *ppc_device_start(int channel);

bool ppc_device_has_copy_of(void *address);

// Around each case. The OpenHMPP runtime has both, and its counts replace the emulator's.
PPC_EXPORT void ppc_device_enrol(void (*begin)(const ppc_wire_case *header),
                                 void (*finish)(ppc_wire_transfers *transfers));
PPC_EXPORT bool ppc_device_runs_hmpp(void);

// Memory that a kernel may use; `free` takes it back.
PPC_EXPORT void *ppc_device_alloc(size_t bytes);
PPC_EXPORT void ppc_device_run(void (*kernel)(void *), void *addresses);

// Gives a note the caller's stack.
PPC_EXPORT void ppc_device_locate(ppc_wire_note *note);
PPC_EXPORT void ppc_device_send(const ppc_wire_note *note);
