// Carries bytes between the hosts of SimGrid's platform, which shares each link among its users.
#pragma once

#include <stdint.h>

void ppc_couriers_open(int ranks);

// Returns at once. `arrived` is called when the last byte is there.
void ppc_carry(int from, int to, uint64_t bytes, void (*arrived)(void *), void *data);
