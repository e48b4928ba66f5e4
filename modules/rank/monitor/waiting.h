// How a rank waits: it tells the coordinator what for, keeps MPI going, and gives up its core.
#pragma once

#include "rank/monitor/operation.h"

// Entries may be NULL or inactive. For PPC_WAIT_ANY, one at least is active.
void ppc_await_grants(ppc_operation *const *operations, size_t count, ppc_wait_mode mode);

// Waits until it is complete, and settles it.
int ppc_await(ppc_operation *operation, MPI_Status *status);

// The same, and frees it.
int ppc_await_and_free(ppc_operation *operation, MPI_Status *status);

// After a test or a probe has found nothing.
void ppc_poll_failed(void);

// One turn of a loop that waits for MPI alone.
void ppc_wait_for_mpi(void);

// Returns the coordinator's answer.
uint64_t ppc_pause(ppc_pause_kind kind, bool vote);

int ppc_count_threads(void);

// Whether another thread could still do what this one waits for.
bool ppc_has_other_threads(void);
