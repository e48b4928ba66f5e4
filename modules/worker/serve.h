// A rank's answers to the judge's requests.
#pragma once

#include <stdnoreturn.h>

// Until the judge ends the process. Faults must be watched already.
noreturn void ppc_serve(int channel, int rank);

// Keeps out of the times what is not the solution's: its printing, and the kernel's paging.
void ppc_prepare_for_timing(void);

// From now on, exit is a fault.
void ppc_catch_exit(void);
