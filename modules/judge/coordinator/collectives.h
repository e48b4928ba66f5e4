// Collective matching: the n-th collective call of each member of a communicator is one call.
#pragma once

#include "judge/coordinator/model.h"

void ppc_collectives_arrive(ppc_coordinator *model, ppc_pending *pending);

// Compares the calls of those who have arrived. Returns false after an error.
bool ppc_meeting_check(ppc_coordinator *model, const ppc_pending *any_entry);
