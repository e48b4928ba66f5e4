// The PMPI layer, as the program that hosts it sees it.
//
// Each wrapper checks what one rank can know: its arguments, handles and buffers. It then announces
// the operation to the coordinator, which is in the `ppc` process and sees every rank, and does not
// complete it before the coordinator has granted it, or is sure to (anticipation.h). That is what
// makes every send synchronous and every collective synchronising, and it lets the coordinator
// choose for wildcards. The data itself always travels through MPI.
#pragma once

#include <stdbool.h>

// After PMPI_Init.
void ppc_monitor_start(void);

// The first so many ranks, which all call this, are the program's MPI_COMM_WORLD from now on.
void ppc_monitor_narrow_world(int ranks);

// Threads that start from now on may call MPI, so a rank that has one is never taken to be stuck.
void ppc_monitor_expect_threads(void);

// From now on, AddressSanitizer objects to a use of a short buffer that is being received into. The
// second function makes a finding of that, and returns only if the address is in no such buffer.
void ppc_monitor_close_buffers(void);
__attribute__((weak)) void ppc_monitor_explain_use(const void *address, bool writes);

// Waits for every rank, and returns whether all voted yes.
bool ppc_monitor_meet(bool vote);

// Waits for every rank. A request, a message or a handle that is left over is a finding.
void ppc_monitor_finish(void);

// For a program that calls MPI_Init and MPI_Finalize itself, though its host has started MPI. The
// last of these finishes, and ppc_monitor_finish then only waits.
__attribute__((weak)) void ppc_monitor_await_init(void);
__attribute__((weak)) void ppc_monitor_note_init(const char *name, void *caller, int thread_level);
__attribute__((weak)) void ppc_monitor_note_finalize(void *caller);
