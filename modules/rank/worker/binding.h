// Keeps what is timed on processors of its own. On a virtual machine the scheduler often leaves two
// threads on one processor for milliseconds, while another is idle.
#pragma once

#include <sched.h>

#include "rank/worker/thread_table.h"

cpu_set_t ppc_own_processors(void);

// Gives the rank at `index` among those of a host `share` processors, unless the launcher has done
// so. `of_host` are the processors of all those ranks. False if there are too few.
bool ppc_bind_rank(const cpu_set_t *of_host, int index, int ranks, int share);

// If so many threads need every processor, this gives each its own. Otherwise NULL.
const ppc_thread_binding *ppc_bind_threads(int count);

// Moves the main thread there if threads are bound. It stays free, since libraries size their teams
// by its binding.
void ppc_visit_first_processor(void);
