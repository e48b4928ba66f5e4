#include "judge/launch/quiet.h"

#include <pthread.h>
#include <stdatomic.h>

#include "judge/launch/cores.h"
#include "wire/seconds.h"

// Several of the scheduler's slices, or a thread that has just started would win them all.
#define PROBE_SECONDS 0.01
#define TOLERATED_DELAY 1.2

// It waits for the word, so as not to hold up the thread that starts the others.
static void *spin(void *go) {
  while (!*(atomic_bool *)go) sched_yield();
  double until = ppc_seconds_on(CLOCK_THREAD_CPUTIME_ID) + PROBE_SECONDS;
  while (ppc_seconds_on(CLOCK_THREAD_CPUTIME_ID) < until) continue;
  return NULL;
}

// The threads are placed as a task's are; see rank/worker/binding.h.
bool ppc_cores_are_free(int count) {
  g_autofree pthread_t *threads = g_new(pthread_t, count);
  atomic_bool go = false;
  int started = 0;
  for (int i = 0; i < count; i++) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    ppc_bind_team_member(&attributes, i, count);
    started += pthread_create(&threads[started], &attributes, spin, &go) == 0;
    pthread_attr_destroy(&attributes);
  }
  double start = ppc_seconds_on(CLOCK_MONOTONIC);
  go = true;
  for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
  return started == count &&
         ppc_seconds_on(CLOCK_MONOTONIC) - start < TOLERATED_DELAY * PROBE_SECONDS;
}
