// The function that a case hands to the task.
#pragma once

#include <ppc/formula.h>
#include <stdbool.h>
#include <stdint.h>

// Stores a pointer to the function at `member`. With a `spoil` of 1 or -1, its values are far off.
void ppc_function_install(const ppc_formula *given, bool takes_point, int spoil, void *member);

// Threads that all add to one digest would be timed for that.
void ppc_function_stop_noting(void);

// On the exact clock, a call is charged for its effort, and need not make it.
void ppc_function_charge_with(void (*price)(const ppc_formula *));

// See ppc_wire_done.
uint64_t ppc_function_digest(void);
uint64_t ppc_function_sketch(void);
