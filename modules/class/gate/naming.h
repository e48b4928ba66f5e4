// The names of a task's directory and of its branch.
#pragma once

#include "class/gate/change.h"

// Whether it has the form <last>_<initial>_<short>.
bool ppc_is_well_named(const char *task);

// `branch` is NULL if it is not known.
void ppc_check_names(const ppc_change *change, const char *branch, GPtrArray *findings);

// Adds the command that gives the task a free name after its info.json, and a branch to match. What
// the base has under the present name comes back.
void ppc_advise_renaming(ppc_finding *finding, const ppc_change *change);

// "ivanov_i" for "Иванов Иван Иванович". NULL if the name has no letters that can be spelt in a-z.
char *ppc_name_prefix(const char *full_name);
