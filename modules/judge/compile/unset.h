// Looks for a variable that is used before it is set. GCC's analysis can be wrong, so it only
// explains a failure, and never is one.
#pragma once

#include "judge/compile/build.h"

// Says where, and gives the failure that line if it has none. False only for `error`.
bool ppc_say_unset_use(const ppc_workdir *workdir, const ppc_technology *technology,
                       ppc_finding *failure, GError **error);
