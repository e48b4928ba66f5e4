// Changes the data that this rank receives, to see whether the answer depends on it.
#pragma once

#include "monitor/region.h"

// Values are raised for a direction of 1, lowered for -1 and left alone for 0.
void ppc_spoil_start(int direction);

void ppc_spoil(const ppc_region *received);
