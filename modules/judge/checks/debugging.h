// A failing case once more, with gdb on the failing rank. The rank stays in its sandbox.
#pragma once

#include "judge/run/runner.h"

// Only for the first failure of a process. It returns when the user has left gdb.
bool ppc_debug_case(ppc_runner *runner, ppc_case *test, const ppc_finding *failure, GError **error);
