// Waits that can never end, and messages that can never be received. No wildcard may be undecided.
#pragma once

#include "judge/coordinator/model.h"

// Whether some ranks wait for each other, even if others still run.
bool ppc_deadlock_exists(const ppc_coordinator *model);
void ppc_deadlock_report(ppc_coordinator *model);

// Every rank has finished.
void ppc_report_leftovers(ppc_coordinator *model);
