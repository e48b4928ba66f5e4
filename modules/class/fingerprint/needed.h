// Tells the statements that matter from padding.
#pragma once

#include "class/fingerprint/statements.h"

// Sets is_needed, except for an assignment to a variable that nothing needed uses, a condition
// with nothing needed under it, and the heads of functions.
void ppc_mark_needed(ppc_outline *outline);
