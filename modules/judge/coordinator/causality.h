// What each rank knows to have happened, as vector clocks. They are kept only once there is a
// window.
#pragma once

#include "judge/coordinator/model.h"

// A clock has a count for each rank.
uint64_t *ppc_clock_of_rank(ppc_coordinator *model, int rank);
void ppc_clock_merge(const ppc_coordinator *model, uint64_t *into, const uint64_t *from);

// What its rank knows as it begins the operation.
void ppc_stamp_pending(ppc_coordinator *model, ppc_pending *pending);

// The rank learns what the other knew when it began that operation.
void ppc_learn_from(ppc_coordinator *model, int rank, const ppc_pending *other);
