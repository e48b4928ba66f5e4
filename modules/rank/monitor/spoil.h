// Changes the data that this rank receives, to see whether the answer depends on it.
#pragma once

#include "rank/monitor/region.h"

// Values are raised for a direction of 1, lowered for -1 and left alone for 0. With 2 or -2, short
// messages are not spared.
void ppc_spoil_start(int direction);

void ppc_spoil(const ppc_region *received);

// Notes what this rank sends. NULL stands for data that cannot be looked at.
void ppc_spoil_note_sent(const ppc_region *sent);

// Whether all that it has sent were long messages, each just as it had received them.
bool ppc_spoil_saw_only_echoes(void);
