// What a rank's own code costs in simulated time.
//
// SMPI times each burst of code between two MPI calls, and runs the host for as long. The worker
// stands in for that timer, so that the judge can set the hosts' speed anew for each repetition.
#pragma once

#include <stdbool.h>

#include "wire/messages.h"

// See ppc_wire_case. It is called by every rank before any starts.
void ppc_bursts_reset(double scale, double free_seconds);

// Turns charging on or off for this rank. The worker's own code is free.
void ppc_bursts_toggle(void);

bool ppc_bursts_is_running(void);

// While it is held, this rank's timer stays on or off, whatever SMPI asks. Returns the old setting.
bool ppc_bursts_hold(bool held);

void ppc_bursts_report(ppc_wire_done *done);

// Works within SMPI's own calls too.
int ppc_current_rank(void);
