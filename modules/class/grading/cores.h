// Dividing the machine among jobs, so that no task runs on the core that times another.
#pragma once

#include <glib.h>
#include <sched.h>

// A cpu_set_t for each job: at most `most`, and no more than the cores and the memory allow. The
// hardware threads of one core stay together.
GArray *ppc_cores_divide(guint most, double memory_mib);
