#include "class/grading/cores.h"

#include <unistd.h>

GPtrArray *ppc_cores_divide(guint most, double memory_mib) {
  double machine_mib = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
  guint jobs = MIN(MIN(most, (guint)ppc_usable_cores()), (guint)(machine_mib / memory_mib));
  hwloc_topology_t topology = ppc_load_topology();
  GPtrArray *sets = ppc_deal_cores(topology, MAX(jobs, 1));
  hwloc_topology_destroy(topology);
  return sets;
}
