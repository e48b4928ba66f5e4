// A rank's end of a connection to the judge. A rank that has lost the judge has nothing left to
// do, so these functions end the process instead of returning an error.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "wire/messages.h"

enum { PPC_LOST_JUDGE_STATUS = 121 };

int ppc_channel_open(ppc_role role, int rank, int ranks);

// Raw bytes.
void ppc_channel_write(int channel, const void *data, size_t size);

// A whole message. Safe in a signal handler.
void ppc_channel_send(int channel, uint32_t type, const void *data, size_t size);

// It reads ahead, so a process may read only one channel.
void ppc_channel_read(int channel, void *data, size_t size);
