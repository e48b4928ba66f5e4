// Sends, receives and probes.
//
// MPI carries the data, and must match messages just as the coordinator does. So a receive goes to
// MPI at once only if there is no choice about its message. One with a wildcard source, and any
// posted behind it, goes when its grant has named the message.
#pragma once

#include "rank/monitor/operation.h"

// A send or a receive that only the coordinator sees. A send is never what a rank waits for.
ppc_operation *ppc_transfer_signal(ppc_comm *comm, ppc_message_action action, int peer, int tag);

// Checks the arguments and makes an inactive operation. `transfer` lacks only its region.
int ppc_transfer_new(ppc_operation **operation, ppc_transfer transfer, const void *buffer,
                     MPI_Count count);

// `outlives_call` if the program runs while the operation is pending.
int ppc_transfer_start(ppc_operation *operation, bool outlives_call);

// A send that takes a copy of its data now.
int ppc_transfer_start_with_copy(ppc_operation *operation);

// The receive for a message that the matched probe `taken` found.
int ppc_transfer_start_taken(ppc_operation *operation, const ppc_operation *taken,
                             bool outlives_call);

void ppc_transfer_cancel(ppc_operation *operation);

// Waits for the buffered sends that MPI may be unable to hand over without their receives.
void ppc_transfer_drain_buffer(void);
