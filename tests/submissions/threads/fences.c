// Correct uses of fences: with each other, and with an atomic that releases or acquires.
// expect: passed
// options: --threads 4
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "team.h"

static const ppc_input *input;
static int64_t parts[MOST_THREADS];
static atomic_int is_ready[MOST_THREADS];

static void *work(void *data) {
  int i = (int)((int64_t *)data - parts);
  parts[i] = sum_of_part(input, i, ppc_num_threads());
  if (i % 3 == 0) {
    atomic_fetch_add_explicit(&is_ready[i], 1, memory_order_release);
  } else {
    atomic_thread_fence(memory_order_release);
    atomic_store_explicit(&is_ready[i], 1, memory_order_relaxed);
  }
  return NULL;
}

static int64_t await(int i) {
  if (i % 3 == 1) {
    while (!atomic_load_explicit(&is_ready[i], memory_order_acquire)) sched_yield();
  } else {
    while (!atomic_load_explicit(&is_ready[i], memory_order_relaxed)) sched_yield();
    atomic_thread_fence(memory_order_acquire);
  }
  return parts[i];
}

static bool run(ppc_task *task) {
  input = task->in;
  task->out->sum = 0;
  int count = ppc_num_threads();
  pthread_t threads[MOST_THREADS];
  for (int i = 0; i < count; i++) {
    is_ready[i] = 0;
    pthread_create(&threads[i], NULL, work, &parts[i]);
  }
  for (int i = 0; i < count; i++) task->out->sum += await(i);
  for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
