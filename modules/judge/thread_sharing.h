// Whether threads share the work, from how many blocks of the task's code each has run.
#pragma once

#include "judge/trial.h"

// After the trial has passed `test`: a `not_parallel` finding, or NULL.
ppc_finding *ppc_check_thread_sharing(const ppc_trial *trial, const ppc_case *test);

// Under a sanitizer, a correct task may be over a limit on the timed case. Takes that finding, and
// returns a warning that says what was not checked.
ppc_finding *ppc_excuse_large_case(ppc_finding *overrun, ppc_purpose purpose);
