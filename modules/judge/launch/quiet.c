#include "judge/launch/quiet.h"

#include <pthread.h>
#include <stdatomic.h>

#include "judge/launch/clock.h"
#include "wire/processors.h"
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

// It waits for the word, so as not to hold up the thread that starts the others.
static void *spin(void *go) {
  while (!*(atomic_bool *)go) sched_yield();
  double until = ppc_seconds_on(CLOCK_THREAD_CPUTIME_ID) + PROBE_SECONDS;
  while (ppc_seconds_on(CLOCK_THREAD_CPUTIME_ID) < until) continue;
  return NULL;
}

// The threads are placed as a task's are; see worker/seats.h.
bool ppc_cores_are_free(int count) {
  cpu_set_t all;
  bool needs_all = sched_getaffinity(0, sizeof all, &all) == 0 && CPU_COUNT(&all) == count;
  g_autofree pthread_t *threads = g_new(pthread_t, count);
  atomic_bool go = false;
  int started = 0;
  for (int i = 0; i < count; i++) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (needs_all) {
      cpu_set_t seat = ppc_one_processor(&all, i);
      pthread_attr_setaffinity_np(&attributes, sizeof seat, &seat);
    }
    started += pthread_create(&threads[started], &attributes, spin, &go) == 0;
    pthread_attr_destroy(&attributes);
  }
  double start = ppc_seconds_on(CLOCK_MONOTONIC);
  go = true;
  for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
  return started == count &&
         ppc_seconds_on(CLOCK_MONOTONIC) - start < TOLERATED_DELAY * PROBE_SECONDS;
}
