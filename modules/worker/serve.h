// A rank's answers to the judge's requests.
#pragma once

#include <stdnoreturn.h>

// Until the judge ends the process. Faults must be watched already.
noreturn void ppc_serve(int channel, int rank);

// A timed case is so large that a line for each element would use up the time limit.
void ppc_discard_output(void);

// From now on, exit is a fault.
void ppc_catch_exit(void);
