// The fingerprints of code that names, comments, layout and padding do not change.
#pragma once

#include "class/fingerprint/statements.h"

// Adds to a set the names that the author chose: all but those that are only ever called.
void ppc_gather_own_names(const ppc_outline *outline, GHashTable *names);

// Appends those of PPC_SHAPE and PPC_FLOW. None spans two functions, so their order is immaterial.
void ppc_structure_prints(const ppc_outline *outline, GHashTable *own_names, GArray *prints);
