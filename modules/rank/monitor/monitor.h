// The PMPI layer, as the program that hosts it sees it.
//
// Each wrapper checks what one rank can know: its arguments, handles and buffers. It then announces
// the operation to the coordinator, which is in the `ppc` process and sees every rank, and does not
// complete it before the coordinator has granted it. That is what makes every send synchronous and
// every collective synchronising, and it lets the coordinator choose for wildcards. The data itself
// always travels through MPI.
#pragma once

#include <stdbool.h>

// After PMPI_Init.
void ppc_monitor_start(void);

// Threads that start from now on may call MPI, so a rank that has one is never taken to be stuck.
void ppc_monitor_expect_threads(void);

// Waits for every rank, and returns whether all voted yes.
bool ppc_monitor_meet(bool vote);

// Waits for every rank. A request, a message or a handle that is left over is a finding.
void ppc_monitor_finish(void);
