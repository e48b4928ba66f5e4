// A student's own test has failed.
#pragma once

#include "judge/launch/session.h"
#include "judge/result/finding.h"
#include "judge/submission/tree.h"

// That of the lowest rank, or NULL if no rank has reported one.
ppc_finding *ppc_explain_test_failure(const ppc_session *session, ppc_locator *locator,
                                      const ppc_tree *tree);
