// Counts what crosses to the emulated device and back, and finds what crosses more than once.
#pragma once

#include <stddef.h>

#include "wire/messages.h"

void ppc_traffic_upload(const void *data, size_t bytes);
void ppc_traffic_download(size_t bytes);

// Reports this case's, and starts afresh.
void ppc_traffic_finish(ppc_wire_transfers *transfers);
