// The request handles that the program holds. The monitor makes its own, since an operation may
// not have gone to MPI yet, and MPI's own handles are not unique.
#pragma once

#include "rank/monitor/operation.h"

MPI_Request ppc_request_new(ppc_operation *operation);

bool ppc_request_is_ours(MPI_Request request);

// `*operation` is NULL for MPI_REQUEST_NULL, and for a request that MPI made.
int ppc_request_resolve(MPI_Request request, ppc_operation **operation);

// The operation is the caller's afterwards.
void ppc_request_drop(MPI_Request *request);

void ppc_requests_report_leaks(void);
