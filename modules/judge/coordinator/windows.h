// One-sided accesses: their types, and conflicts between them.
//
// Two conflict if they overlap, one writes, and nothing orders them. One is before another if its
// origin had completed it, and the other's origin has heard from it since. Where a rank may have
// heard unseen, through a flag in a window, it is taken to have.
#pragma once

#include "judge/coordinator/model.h"

// The rank's memory for the window is that of its last ppc_event_buffer.
void ppc_window_open(ppc_coordinator *model, int rank, ppc_communicator *window);

// These are false for a communicator that is no window, or a target outside it.
bool ppc_window_access(ppc_coordinator *model, int rank, ppc_communicator *window,
                       const ppc_event_access *access, const ppc_stretch *stretches, size_t count);
bool ppc_window_complete(ppc_coordinator *model, int rank, ppc_communicator *window,
                         const ppc_event_completion *completion);
