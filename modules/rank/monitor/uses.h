// The loads and stores of a program that no compiler has instrumented.
//
// While a buffer is being received into, or a window exists, the program is stepped through after
// an MPI call, and each address is looked at. That is done only after a site's first calls.
#pragma once

#include <stdbool.h>

// At the start and the end of each call.
void ppc_watch_uses(bool is_over);
