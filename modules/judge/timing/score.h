// From a speed-up as measured to the one that counts, and its score.
#pragma once

#include "judge/timing/counted.h"

// `run` and `alone` show how the work is shared, and may be empty. Returns a warning, or NULL.
ppc_finding *ppc_score(const ppc_job *job, const ppc_counted *run, const ppc_counted *alone,
                       ppc_performance *measured);
