// The open sends and receives, in MPI's order.
#pragma once

#include "judge/coordinator/model.h"

ppc_rank_state *ppc_receiver_of(const ppc_coordinator *model, const ppc_pending *pending);

void ppc_enqueue(ppc_coordinator *model, ppc_pending *pending);

// Does nothing to one that is not queued.
void ppc_dequeue(ppc_coordinator *model, ppc_pending *pending);

// The oldest that has the same ranks, tag and direction.
ppc_pending *ppc_first_like(const ppc_coordinator *model, const ppc_pending *pending);

// The oldest that fits, or NULL.
ppc_pending *ppc_oldest_send(const ppc_coordinator *model, const ppc_pending *receive, int from);
ppc_pending *ppc_oldest_receive(const ppc_coordinator *model, const ppc_pending *send);

// Fills `sends`, unless it is NULL, with those that the receive may match now, by rank.
int ppc_find_candidates(const ppc_coordinator *model, const ppc_pending *receive,
                        ppc_pending **sends);

// Takes NULL for either.
void ppc_file_for_review(ppc_pending *send, GQueue *review);
void ppc_review_sends_for(ppc_coordinator *model, const ppc_pending *receive);
