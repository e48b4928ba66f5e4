// A thread ends while it holds the mutex.
// expect: deadlock
// message: every thread waits
// message: a thread waits at threads/never_unlocks.c:
// message: Is each lock released on every path
#include <pthread.h>

#include "team.h"

typedef struct {
  const ppc_input *in;
  int index;
  int64_t sum;
} part;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void *work(void *data) {
  part *own = data;
  pthread_mutex_lock(&mutex);  // here
  own->sum = sum_of_part(own->in, own->index, ppc_num_threads());
  return NULL;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = ppc_num_threads();
  pthread_t threads[MOST_THREADS];
  part parts[MOST_THREADS];
  for (int i = 0; i < count; i++) {
    parts[i] = (part){in, i};
    pthread_create(&threads[i], NULL, work, &parts[i]);
  }
  for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
  task->out->sum = 0;
  for (int i = 0; i < count; i++) task->out->sum += parts[i].sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
