// The loads and stores of a program that no compiler has instrumented.
//
// While a buffer is being received into, or a window exists, the main thread runs one instruction
// at a time after an MPI call, and each address is looked at. That is slow, so it is done only
// after a site's first calls, and not for long. It needs x86-64.
#pragma once

void ppc_stepping_start(void);
