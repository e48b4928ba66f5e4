// What a task may link against: the C and C++ libraries less a few refusals, its technology's
// interfaces, ppc's public headers, and what the compiler adds. All else is refused.
#pragma once

#include "judge/compile/source_rules.h"

// Sets `failure` to a `forbidden_call` that lists every such use in reachable code, or else to a
// `build` finding for a name that nothing defines. False only for `error`.
bool ppc_rules_check_task(const ppc_object *object, const ppc_source_facts *source,
                          const ppc_problem *problem, const ppc_technology *technology,
                          ppc_finding **failure, GError **error);

// The same for own tests. They may check an answer with any library call, and be meant for another
// technology, which shows when they are loaded. `parts` are the paths of the task's files as
// compiled: what only GoogleTest refers to does not count.
bool ppc_rules_check_tests(const ppc_object *object, const ppc_source_facts *source, char **parts,
                           ppc_finding **failure, GError **error);
