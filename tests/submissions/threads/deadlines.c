// Correct uses of locks, semaphores and joins that may give up.
// expect: passed
// options: --threads 4
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>

#include "team.h"

static const ppc_input *input;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_rwlock_t rwlock = PTHREAD_RWLOCK_INITIALIZER;
static sem_t semaphore;
static int64_t sums[3];
static int64_t seen[MOST_THREADS];

static struct timespec next_second(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (struct timespec){.tv_sec = now.tv_sec + 1};
}

#define SOON(clock) ((struct timespec[]){next_second(clock)})

static void *work(void *data) {
  int64_t *own = data;
  int64_t part = sum_of_part(input, (int)(own - seen), ppc_num_threads());
  while (pthread_mutex_clocklock(&mutex, CLOCK_MONOTONIC, SOON(CLOCK_MONOTONIC))) continue;
  sums[0] += part;
  pthread_mutex_unlock(&mutex);
  while (pthread_rwlock_clockwrlock(&rwlock, CLOCK_MONOTONIC, SOON(CLOCK_MONOTONIC))) continue;
  sums[1] += part;
  pthread_rwlock_unlock(&rwlock);
  while (pthread_rwlock_clockrdlock(&rwlock, CLOCK_MONOTONIC, SOON(CLOCK_MONOTONIC))) continue;
  *own = sums[1];
  pthread_rwlock_unlock(&rwlock);
  while (sem_clockwait(&semaphore, CLOCK_MONOTONIC, SOON(CLOCK_MONOTONIC))) continue;
  sums[2] += part;
  sem_post(&semaphore);
  *own = part;
  return own;
}

static int try_to_join(pthread_t thread, void **result, int way) {
  if (way == 0) return pthread_tryjoin_np(thread, result);
  if (way == 1) return pthread_timedjoin_np(thread, result, SOON(CLOCK_REALTIME));
  return pthread_clockjoin_np(thread, result, CLOCK_MONOTONIC, SOON(CLOCK_MONOTONIC));
}

static bool run(ppc_task *task) {
  input = task->in;
  sums[0] = sums[1] = sums[2] = task->out->sum = 0;
  sem_init(&semaphore, 0, 1);
  int count = ppc_num_threads();
  pthread_t threads[MOST_THREADS];
  for (int i = 0; i < count; i++) pthread_create(&threads[i], NULL, work, &seen[i]);
  for (int i = 0; i < count; i++) {
    void *part = NULL;
    while (try_to_join(threads[i], &part, i % 3)) sched_yield();
    task->out->sum += *(int64_t *)part;
  }
  sem_destroy(&semaphore);
  return sums[0] == task->out->sum && sums[1] == sums[0] && sums[2] == sums[0];
}

PPC_TASK(.validation = validation, .run = run);
