#include "class/grading/cores.h"

#include <unistd.h>

#include "judge/launch/clock.h"

// The first of the hardware threads that share this one's core.
static int core_of(int processor) {
  g_autofree char *path =
      g_strdup_printf("/sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", processor);
  g_autofree char *list = NULL;
  return g_file_get_contents(path, &list, NULL, NULL) ? (int)g_ascii_strtoll(list, NULL, 10)
                                                      : processor;
}

GArray *ppc_cores_divide(guint most, double memory_mib) {
  cpu_set_t allowed;
  CPU_ZERO(&allowed);
  sched_getaffinity(0, sizeof allowed, &allowed);
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  guint number_of[CPU_SETSIZE];
  for (int i = 0; i < CPU_SETSIZE; i++) {
    if (!CPU_ISSET(i, &allowed)) continue;
    void *core = GINT_TO_POINTER(core_of(i));
    if (!g_hash_table_contains(numbers, core))
      g_hash_table_insert(numbers, core, GUINT_TO_POINTER(g_hash_table_size(numbers)));
    number_of[i] = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, core));
  }
  double machine_mib = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
  guint jobs = MIN(most, MIN(g_hash_table_size(numbers), (guint)ppc_usable_cores()));
  jobs = MAX(MIN(jobs, (guint)(machine_mib / memory_mib)), 1);
  GArray *sets = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(cpu_set_t)), jobs);
  for (int i = 0; i < CPU_SETSIZE; i++) {
    if (CPU_ISSET(i, &allowed)) CPU_SET(i, &g_array_index(sets, cpu_set_t, number_of[i] % jobs));
  }
  return sets;
}
