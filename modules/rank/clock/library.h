// The prices of work that is done for a task, and is not counted instruction by instruction.
#pragma once

#include <ppc/formula.h>

#define PPC_MOVED_BYTES_PER_CYCLE 12.0

// For one call of a case's function.
void ppc_charge_formula(const ppc_formula *formula);
