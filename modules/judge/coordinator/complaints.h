// Makes findings of what a rank has found by itself.
#pragma once

#include "judge/coordinator/model.h"

// Its kind is in range.
void ppc_take_complaint(ppc_coordinator *model, int rank, const ppc_event_complaint *complaint);
