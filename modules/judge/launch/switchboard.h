// Connects the coordinator with the ranks' monitors, through wire/board.h and their sockets.
#pragma once

#include "judge/coordinator/coordinator.h"
#include "judge/launch/hub.h"

typedef struct ppc_switchboard ppc_switchboard;

ppc_switchboard *ppc_switchboard_new(int ranks, ppc_locator *locator, GError **error);
void ppc_switchboard_free(ppc_switchboard *switchboard);

ppc_coordinator *ppc_switchboard_coordinator(const ppc_switchboard *switchboard);

// For a monitor's hello. False if its rank has one already.
bool ppc_switchboard_connect(ppc_switchboard *switchboard, ppc_peer *monitor);

void ppc_switchboard_begin(ppc_switchboard *switchboard, const ppc_round *round);

// After each turn of the hub, which is garbled if an event makes no sense. Returns as
// ppc_coordinator_update does.
bool ppc_switchboard_update(ppc_switchboard *switchboard, ppc_hub *hub);

// How long the next turn may wait. Takes NULL.
int ppc_switchboard_turn_ms(const ppc_switchboard *switchboard, int usual);
