#include "launch/quiet.h"

#include <sched.h>

#include "launch/clock.h"
#include "wire/seconds.h"

// Several of the scheduler's slices, or a thread that has just started would win them all.
#define PROBE_SECONDS 0.01
#define TOLERATED_DELAY 1.2

int ppc_whole_cores(void) {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return ppc_usable_cores();
  g_autoptr(GHashTable) cores = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int processor = 0; processor < CPU_SETSIZE; processor++) {
    if (!CPU_ISSET(processor, &allowed)) continue;
    g_autofree char *path =
        g_strdup_printf("/sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", processor);
    char *siblings = NULL;
    if (!g_file_get_contents(path, &siblings, NULL, NULL)) return ppc_usable_cores();
    g_hash_table_add(cores, siblings);
  }
  return MIN((int)g_hash_table_size(cores), ppc_usable_cores());
}

static void *spin(void *unused) {
  double until = ppc_seconds_on(CLOCK_THREAD_CPUTIME_ID) + PROBE_SECONDS;
  while (ppc_seconds_on(CLOCK_THREAD_CPUTIME_ID) < until) continue;
  return NULL;
}

bool ppc_cores_are_free(int count) {
  double start = ppc_seconds_on(CLOCK_MONOTONIC);
  g_autoptr(GPtrArray) others = g_ptr_array_new();
  for (int i = 1; i < count; i++) g_ptr_array_add(others, g_thread_new("probe", spin, NULL));
  spin(NULL);
  for (guint i = 0; i < others->len; i++) g_thread_join(others->pdata[i]);
  return ppc_seconds_on(CLOCK_MONOTONIC) - start < TOLERATED_DELAY * PROBE_SECONDS;
}
