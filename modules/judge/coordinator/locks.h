// Who holds the locks of windows, so that a wait for one can be part of a deadlock. MPI gives the
// locks, and the coordinator grants nothing.
#pragma once

#include "judge/coordinator/model.h"

// False if it makes no sense.
bool ppc_lock_note(ppc_coordinator *model, int rank, ppc_communicator *window,
                   const ppc_event_lock *lock);

// A rank among those that are `stuck` whose lock is in the way of this one, or PPC_NOBODY.
int ppc_lock_holder(const ppc_pending *wanted, const bool *stuck);
