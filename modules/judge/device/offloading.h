// The checks of a technology that offloads. It is not timed: its score comes from the bytes that it
// moves in the timed case.
#pragma once

#include "judge/checks/check.h"

// Whether it can have a device's memory at all, and passes the timed case there. It goes first.
extern const ppc_check ppc_check_of_device_memory;

// Whether the device does the work.
extern const ppc_check ppc_check_of_offloading;

// Where there is a GPU, the cases run there too. Only a wrong answer fails: any other trouble may
// be the driver's or the compiler's, and is a remark.
extern const ppc_check ppc_check_of_the_gpu;

extern const ppc_check ppc_scoring_of_transfers;
