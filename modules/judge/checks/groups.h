// Partial credit. After a case has failed, the checks run again without the cases of its group.
#pragma once

#include "judge/checks/check.h"

// The technology's checks. If the problem has groups, their outcomes go to the result.
bool ppc_run_checks_by_group(const ppc_job *job, const ppc_object *object, GError **error);
