// A rank's end of a connection to the judge. A rank that has lost the judge has nothing left to
// do, so these functions end the process instead of returning an error.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "wire/messages.h"

enum { PPC_LOST_JUDGE_STATUS = 121 };

int ppc_channel_open(ppc_role role, int rank, int ranks);

// A message is a header and then `size` bytes, in as many writes as is convenient.
void ppc_channel_begin(int channel, uint32_t type, size_t size);
void ppc_channel_write(int channel, const void *data, size_t size);

// A whole message. Safe in a signal handler.
void ppc_channel_send(int channel, uint32_t type, const void *data, size_t size);

void ppc_channel_read(int channel, void *data, size_t size);
