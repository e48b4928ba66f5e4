// Whether the ranks share the work. A rank works if the answer depends on the data that it is sent,
// so that data is spoiled, one rank at a time, and the answer must then be wrong.
#pragma once

#include "judge/trial.h"

// `test` is the problem's case for this, which `*trial` has just passed. The trial may be replaced.
// `*finding` stays NULL if all is well, and is a warning if the evidence is doubtful.
// `overran` is set if the finding is only a warning because the largest case is over a limit.
bool ppc_check_sharing(ppc_trial **trial, ppc_case *test, ppc_finding **finding, bool *overran,
                       GError **error);
