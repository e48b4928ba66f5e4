// Starting ranks costs more than their cases do. So the most are started once, and each rank count
// gets the first so many as its MPI_COMM_WORLD, with a new copy of the task.
#pragma once

#include "judge/run/plan.h"

// As far as can be told before the build.
bool ppc_may_reuse_ranks(const ppc_request *request, const ppc_technology *technology,
                         const ppc_submission *submission);

// How many ranks to start for the whole plan, or 0 if each configuration needs its own.
int ppc_ranks_to_reuse(const ppc_job *job, const GArray *plan, const ppc_object *object);
