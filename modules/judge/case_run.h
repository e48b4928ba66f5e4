// One build of a technology, run through all its cases until one fails.
#pragma once

#include "judge/job.h"

// `purpose` is the build's: PPC_CHECKED, or one that finds races. Findings go to the job.
bool ppc_run_cases(ppc_job *job, const ppc_object *object, ppc_purpose purpose, GError **error);
