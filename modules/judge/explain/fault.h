// A rank's fault in plain words, with the user's line.
#pragma once

#include "judge/debuginfo/locator.h"
#include "judge/result/finding.h"

ppc_finding *ppc_explain_fault(const ppc_wire_fault *fault, int rank, ppc_locator *locator);

bool ppc_fault_is_null_use(const ppc_wire_fault *fault);
