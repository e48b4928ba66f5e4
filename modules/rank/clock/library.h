// The prices of work that is done for a task, and is not counted instruction by instruction.
#pragma once

#include <ppc/formula.h>
#include <stddef.h>

void ppc_charge_copy(size_t bytes);

// For one call of a case's function.
void ppc_charge_formula(const ppc_formula *formula);
