// A task with a `main`. The workers load it as they load any task, and call that, so the same
// monitor, race check and clock serve.
#pragma once

#include "judge/checks/check.h"

// The technology as it is for such a task.
ppc_technology ppc_technology_for_programs(const ppc_technology *technology,
                                           const ppc_problem *problem);

// Whether the rank that prints the answer needs what the others send it.
extern const ppc_check ppc_check_of_dependence;
