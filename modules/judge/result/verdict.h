// The one policy. A failed check fails; otherwise an inconclusive one leaves the verdict pending;
// and only what has passed every check passes.
#pragma once

#include "judge/result/result.h"

ppc_verdict ppc_verdict_of_checks(const ppc_technology_result *technology);

// The worst of its technologies'.
ppc_verdict ppc_result_verdict(const ppc_result *result);

// The reason and the cure, or NULL if its verdict is another.
char *ppc_why_pending(const ppc_technology_result *technology);
