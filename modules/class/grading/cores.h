// Dividing the machine among jobs, so that no task runs on the core that times another.
#pragma once

#include "judge/launch/cores.h"

// A hwloc_cpuset_t for each job: at most `most`, and no more than the cores and the memory allow.
GPtrArray *ppc_cores_divide(guint most, double memory_mib);
