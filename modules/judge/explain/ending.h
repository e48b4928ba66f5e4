// Why a request to the workers ended without an answer.
#pragma once

#include "judge/debuginfo/locator.h"
#include "judge/launch/session.h"
#include "judge/problem/cases.h"
#include "judge/result/finding.h"

// For any ending but PPC_MONITOR_OBJECTED. `test` may be NULL.
ppc_finding *ppc_explain_ending(const ppc_session *session, ppc_locator *locator,
                                const ppc_case *test);

ppc_finding *ppc_explain_garbled(void);

// After a rank has used NULL: adds that the input is elsewhere, if it is.
void ppc_say_input_is_elsewhere(ppc_finding *finding, const ppc_case *test);
