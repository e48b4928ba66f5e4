// The requests that a task holds.
#pragma once

#include "rank/cluster/requests.h"

// Takes the request.
MPI_Request ppc_hand_out(ppc_request *request);

// A persistent one, which keeps a copy of `plan`, and gives that to `start` at each MPI_Start.
MPI_Request ppc_hand_out_plan(ppc_request *(*start)(const void *plan), const void *plan,
                              size_t size);

void *ppc_plan_of(MPI_Request handle);

// `status` may be MPI_STATUS_IGNORE.
void ppc_set_status(MPI_Status *status, ppc_news news);
