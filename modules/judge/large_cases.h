// The large cases show fixed offsets, arrays of a fixed size and narrow counts. A task that is only
// slow must not fail on them, so it gets them a tenth as large. If those take it no time, it was
// not slow but stuck, as a 16-bit index is.
#pragma once

#include "judge/trial.h"

// `parts` is the count that the cases are made for. The trial may be replaced. `finding` is a
// failure, a warning that smaller cases stood in, or NULL. With a finding, `test` is its case, for
// the caller to free.
bool ppc_run_large_cases(ppc_job *job, ppc_trial **trial, int parts, ppc_case **test,
                         ppc_finding **finding, GError **error);

// Whether one of them has the name that the user asks for.
bool ppc_wants_large_case(const ppc_job *job, int parts);
