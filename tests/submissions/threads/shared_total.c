// No mutex.
// expect: race
// message: two threads use the same memory
// message: It is a static or global variable
// message: guard them with a mutex
#include <pthread.h>

#include "team.h"

typedef struct {
  const ppc_input *in;
  int index;
  int64_t sum;
} part;

static int64_t total;

static void *work(void *data) {
  part *own = data;
  own->sum = sum_of_part(own->in, own->index, ppc_num_threads());
  total += own->sum;  // here
  return NULL;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = ppc_num_threads();
  pthread_t threads[MOST_THREADS];
  part parts[MOST_THREADS];
  total = 0;
  for (int i = 0; i < count; i++) {
    parts[i] = (part){in, i};
    pthread_create(&threads[i], NULL, work, &parts[i]);
  }
  for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
  task->out->sum = total;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
