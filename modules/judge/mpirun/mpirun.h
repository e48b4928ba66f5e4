// Any MPI program under the monitor, in one order of arrival or in many.
#pragma once

#include "judge/mpirun/run.h"
#include "judge/result/result.h"

enum { PPC_MPIRUN_MAX_RANKS = 256, PPC_EXPLORED_ORDERS = 200 };

// Returns as ppc_judge does. The result has a case for each order that was tried.
ppc_result *ppc_mpirun(const ppc_mpirun_request *request, bool *tried_all, GError **error);
