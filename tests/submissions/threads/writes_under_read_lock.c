// Readers hold the lock together. The join that is never called must not spare the task the check.
// expect: race
// message: one thread writes at threads/writes_under_read_lock.c
// options: --threads 4
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <pthread.h>

#include "team.h"

static const ppc_input *input;
static pthread_rwlock_t rwlock = PTHREAD_RWLOCK_INITIALIZER;
static int64_t total;

static void *work(void *index) {
  int64_t part = sum_of_part(input, (int)(intptr_t)index, ppc_num_threads());
  pthread_rwlock_clockrdlock(&rwlock, CLOCK_MONOTONIC, &(struct timespec){.tv_sec = INT32_MAX});
  total += part;  // here
  pthread_rwlock_unlock(&rwlock);
  return NULL;
}

static bool run(ppc_task *task) {
  input = task->in;
  total = 0;
  int count = ppc_num_threads();
  pthread_t threads[MOST_THREADS];
  for (intptr_t i = 0; i < count; i++) pthread_create(&threads[i], NULL, work, (void *)i);
  if (input->n < 0) pthread_tryjoin_np(threads[0], NULL);
  for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
  task->out->sum = total;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
