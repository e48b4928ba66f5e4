// Equal blocks leave the end out.
// expect: wrong_result
// message: Wrong result in task->out->sum
// message: 7       0  <--
// message: Input: n = 1
#include <pthread.h>

#include "team.h"

typedef struct {
  const ppc_input *in;
  int index;
  int64_t sum;
} part;

static void *work(void *data) {
  part *own = data;
  int size = own->in->n / ppc_num_threads();
  own->sum = sum_between(own->in, own->index * size, (own->index + 1) * size);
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
