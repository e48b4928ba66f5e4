// Counts what each rank sends. A collective counts as one message for each pair of ranks between
// which it moves data, whatever route the library takes.
#pragma once

#include "wire/messages.h"

void ppc_traffic_reset(void);
void ppc_traffic_report(ppc_wire_done *done);
