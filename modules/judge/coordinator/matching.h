// Point-to-point matching.
//
// A send and a receive match when each is the other's oldest fit, which is MPI's rule that messages
// do not overtake. Where the receive has a wildcard source, several senders may qualify, and the
// match waits for ppc_matching_choose.
#pragma once

#include "judge/coordinator/model.h"

void ppc_matching_post(ppc_coordinator *model, ppc_pending *pending);

// Before anything but another post looks at what is open.
void ppc_matching_queue_all(ppc_coordinator *model);

void ppc_matching_withdraw(ppc_coordinator *model, ppc_pending *receive);

// The receive of the message that a matched probe took. `probe` now describes that receive.
void ppc_matching_receive_taken(ppc_coordinator *model, ppc_pending *probe);

// Matches the wildcards of one rank. Returns whether there were any.
bool ppc_matching_choose(ppc_coordinator *model);

// Matches wildcards whose senders are all there, so that waiting would change nothing. Unless it is
// `thorough`, it stops at the first that must wait. Returns whether it matched any.
bool ppc_matching_choose_settled(ppc_coordinator *model, bool thorough);

// The same for one wildcard that is queued.
void ppc_matching_choose_if_settled(ppc_coordinator *model, ppc_pending *receive);
