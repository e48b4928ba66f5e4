// Checks a buffer against the variable or block that it lies in.
#pragma once

#include "judge/coordinator/model.h"

// The members' basic types are in range.
void ppc_check_buffer(ppc_coordinator *model, int rank, const ppc_event_buffer *buffer,
                      const ppc_member *members, size_t member_count);

// For a receive whose room is short. Returns whether the message fits all the same.
bool ppc_check_room(ppc_coordinator *model, const ppc_pending *receive, uint64_t bytes);
