#include "rank/worker/binding.h"

#include <hwloc.h>
#include <hwloc/glibc-sched.h>
#include <hwloc/linux.h>
#include <limits.h>

#include "wire/messages.h"

static hwloc_topology_t topology;
static hwloc_cpuset_t allowed;  // to this process
static int team_size;           // 0 where the scheduler decides
static atomic_bool is_crowded;
static _Atomic pid_t bound_threads[PPC_MAX_THREADS + 1];

// As the judge's; see judge/launch/cores.c.
static void load_topology(void) {
  if (topology) return;
  setenv("HWLOC_PLUGINS_PATH", "", true);
  if (hwloc_topology_init(&topology) != 0) abort();
  hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_DONT_CHANGE_BINDING);
  hwloc_topology_set_all_types_filter(topology, HWLOC_TYPE_FILTER_KEEP_NONE);
  hwloc_topology_set_type_filter(topology, HWLOC_OBJ_CORE, HWLOC_TYPE_FILTER_KEEP_ALL);
  if (hwloc_topology_load(topology) != 0) abort();
  allowed = hwloc_bitmap_dup(hwloc_topology_get_topology_cpuset(topology));
  hwloc_get_cpubind(topology, allowed, HWLOC_CPUBIND_THREAD);
  hwloc_topology_restrict(topology, allowed, 0);
  hwloc_bitmap_and(allowed, allowed, hwloc_topology_get_topology_cpuset(topology));
}

static void bind_caller(hwloc_const_cpuset_t processors) {
  hwloc_set_cpubind(topology, processors, HWLOC_CPUBIND_THREAD);
}

static cpu_set_t for_libc(hwloc_const_cpuset_t processors) {
  cpu_set_t set;
  hwloc_cpuset_to_glibc_sched_affinity(topology, processors, &set, sizeof set);
  return set;
}

cpu_set_t ppc_own_processors(void) {
  load_topology();
  return for_libc(allowed);
}

bool ppc_bind_rank(const cpu_set_t *of_host, int index, int ranks, int share) {
  cpu_set_t own = ppc_own_processors();
  int needed = ranks * share;
  if (CPU_COUNT(of_host) < needed || CPU_COUNT(&own) < share) return false;
  if (!CPU_EQUAL(&own, of_host)) return true;
  // Two hardware threads of one core are used only when every core is.
  hwloc_obj_t machine = hwloc_get_root_obj(topology);
  hwloc_cpuset_t places[CPU_SETSIZE] = {0};
  if (hwloc_distrib(topology, &machine, 1, places, (unsigned)needed, INT_MAX, 0) != 0) return false;
  hwloc_bitmap_zero(allowed);
  for (int i = 0; i < needed; i++) {
    hwloc_bitmap_singlify(places[i]);
    if (i / share == index) hwloc_bitmap_or(allowed, allowed, places[i]);
    hwloc_bitmap_free(places[i]);
  }
  bind_caller(allowed);
  return true;
}

// The last slot shares the first processor with the main thread, which then only waits, as a rule.
static hwloc_const_cpuset_t processor_of(int slot) {
  return hwloc_get_obj_inside_cpuset_by_type(topology, allowed, HWLOC_OBJ_PU, slot % team_size)
      ->cpuset;
}

static void prepare_thread(pthread_attr_t *attributes, int slot) {
  cpu_set_t processor = for_libc(processor_of(slot));
  pthread_attr_setaffinity_np(attributes, sizeof processor, &processor);
}

// Once there are more threads than processors, all are set free.
static void enter_thread(int slot) {
  if (slot <= team_size) {
    bind_caller(processor_of(slot));
    bound_threads[slot] = gettid();
  } else if (!atomic_exchange(&is_crowded, true)) {
    for (int i = 1; i <= team_size; i++)
      hwloc_linux_set_tid_cpubind(topology, bound_threads[i], allowed);
  }
  if (is_crowded) bind_caller(allowed);
}

const ppc_thread_binding *ppc_bind_threads(int count) {
  static const ppc_thread_binding binding = {prepare_thread, enter_thread};
  load_topology();
  if (hwloc_bitmap_weight(allowed) != count) return NULL;
  team_size = count;
  return &binding;
}

void ppc_visit_first_processor(void) {
  if (!team_size) return;
  bind_caller(processor_of(0));
  bind_caller(allowed);
}
