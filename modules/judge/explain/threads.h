// Faults that lie between threads.
#pragma once

#include "judge/debuginfo/locator.h"
#include "judge/result/finding.h"
#include "judge/technology/technology.h"

// NULL for any other fault.
ppc_finding *ppc_explain_threads(const ppc_wire_fault *fault, ppc_locator *locator);

// The usual cures, for the library that the task uses.
void ppc_say_race_hint(ppc_finding *race, const ppc_technology *technology,
                       const ppc_object *object);
