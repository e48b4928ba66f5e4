// Filling in the trace. Each does nothing in a round that is not traced.
#pragma once

#include "judge/coordinator/model.h"

// `wait` is NULL when the rank has gone on to something else.
void ppc_record_wait(ppc_coordinator *model, int rank, const ppc_event_wait *wait);
void ppc_record_message(ppc_coordinator *model, const ppc_pending *send);
void ppc_record_traffic(ppc_coordinator *model, int from, int to, uint64_t bytes);

// The rank is deadlocked, and waits for `peer`, which may be PPC_ANY.
void ppc_record_stuck(ppc_coordinator *model, int rank, int peer);
void ppc_record_end(ppc_coordinator *model);
