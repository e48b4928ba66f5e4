// The one-sided calls that move data.
#pragma once

#include "rank/monitor/window.h"

// Hands those to the target, or with PPC_ANY all, to MPI. They are checked one last time.
int ppc_accesses_release(ppc_window *window, int target);

// The site of the oldest that is kept back, or 0.
uint32_t ppc_access_kept_at(const ppc_window *window);

// Tells the coordinator. The target may be PPC_ANY.
void ppc_window_report_step(const ppc_window *window, int target, ppc_completion_step step);

// Tells it what this rank has itself changed in its window since the last fence.
void ppc_window_report_stores(const ppc_window *window);
