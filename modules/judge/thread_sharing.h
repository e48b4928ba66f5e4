// Whether threads share the work, from how many blocks of the task's code each has run.
#pragma once

#include "judge/trial.h"

// For after the trial has passed `test`. `*finding` becomes a `not_parallel` one, or NULL.
bool ppc_check_thread_sharing(const ppc_job *job, const ppc_trial *trial, ppc_case *test,
                              ppc_finding **finding, GError **error);

// Under a sanitizer, a correct task may be over a limit on the timed case. Takes that finding, and
// returns a warning that says what was not checked.
ppc_finding *ppc_excuse_large_case(ppc_finding *overrun, ppc_purpose purpose);
