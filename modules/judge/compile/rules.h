// Which functions a task may call.
#pragma once

#include <ppc/problem.h>

#include "judge/debuginfo/object.h"
#include "judge/result/finding.h"
#include "judge/technology/technology.h"

// A `forbidden_call` finding that lists every forbidden call in reachable code, or NULL.
ppc_finding *ppc_rules_check(const ppc_object *object, const ppc_problem *problem,
                             const ppc_technology *technology);
