// Correct uses of a mutex, a barrier and a read-write lock.
// expect: passed
#include <pthread.h>

#include "team.h"

typedef struct {
  const ppc_input *in;
  int index;
  int64_t sum;
} part;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_rwlock_t rwlock = PTHREAD_RWLOCK_INITIALIZER;
static pthread_barrier_t barrier;
static int64_t total;
static int64_t seen;

static void *work(void *data) {
  part *own = data;
  own->sum = sum_of_part(own->in, own->index, ppc_num_threads());
  pthread_mutex_lock(&mutex);
  total += own->sum;
  pthread_mutex_unlock(&mutex);
  pthread_barrier_wait(&barrier);
  pthread_rwlock_wrlock(&rwlock);
  seen = total;
  pthread_rwlock_unlock(&rwlock);
  return NULL;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = ppc_num_threads();
  pthread_t threads[MOST_THREADS];
  part parts[MOST_THREADS];
  total = 0;
  pthread_barrier_init(&barrier, NULL, count);
  for (int i = 0; i < count; i++) {
    parts[i] = (part){in, i};
    pthread_create(&threads[i], NULL, work, &parts[i]);
  }
  for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
  pthread_barrier_destroy(&barrier);
  task->out->sum = seen;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
