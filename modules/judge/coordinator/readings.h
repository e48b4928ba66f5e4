// MPI_Unpack and MPI_Get_count must take a message for what it was sent as.
#pragma once

#include "judge/coordinator/model.h"

void ppc_check_reading(ppc_coordinator *model, int rank, const ppc_event_reading *reading);
