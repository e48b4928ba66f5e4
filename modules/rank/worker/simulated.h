// What the worker on the exact clock has beside rank/worker/world.h.
#pragma once

#include "wire/account.h"

// Returns in each rank, with its number. `network` is the command line of rank/network.
int ppc_simulated_world_start(const ppc_wire_cluster *cluster, char **network, int threads);

// The messages since the last report.
void ppc_simulated_world_report(ppc_wire_account *account);
