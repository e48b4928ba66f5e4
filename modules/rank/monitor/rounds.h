// Follows a polling loop from one poll to the next, to see whether anything else can end it.
//
// Nothing can if its only branch is on the poll's flag. Nor can it if the program comes round to
// the same registers, stack, globals and heap, and has called only functions that tell it nothing.
#pragma once

#include <stdbool.h>

typedef enum { PPC_LOOP_MAY_END, PPC_LOOP_UNDECIDED, PPC_LOOP_IS_ENDLESS } ppc_loop_verdict;

// Both are called in a poll that has failed. `flag` is where it says so, or NULL.
void ppc_rounds_begin(const int *flag);
ppc_loop_verdict ppc_rounds_go_on(void);
