// The function that a case hands to the task. All ranks of a simulation share it.
#pragma once

#include <ppc/formula.h>
#include <stdbool.h>
#include <stdint.h>

// Stores a pointer to the function at `member`. With a `spoil` of 1 or -1, its values are far off.
void ppc_function_install(const ppc_formula *given, bool takes_point, int spoil, void *member);

// Threads that all add to one digest would be timed for that.
void ppc_function_stop_noting(void);

// See ppc_wire_done.
uint64_t ppc_function_digest(void);
uint64_t ppc_function_sketch(void);
