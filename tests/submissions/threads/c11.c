// C11's threads, with a condition.
// expect: passed
#include <threads.h>

#include "team.h"

typedef struct {
  const ppc_input *in;
  int index;
  int64_t sum;
} part;

static mtx_t mutex;
static cnd_t changed;
static int finished;

static int work(void *data) {
  part *own = data;
  own->sum = sum_of_part(own->in, own->index, ppc_num_threads());
  mtx_lock(&mutex);
  finished++;
  cnd_signal(&changed);
  mtx_unlock(&mutex);
  return 0;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = ppc_num_threads();
  thrd_t threads[MOST_THREADS];
  part parts[MOST_THREADS];
  finished = 0;
  mtx_init(&mutex, mtx_plain);
  cnd_init(&changed);
  for (int i = 0; i < count; i++) {
    parts[i] = (part){in, i};
    thrd_create(&threads[i], work, &parts[i]);
  }
  mtx_lock(&mutex);
  while (finished < count) cnd_wait(&changed, &mutex);
  mtx_unlock(&mutex);
  task->out->sum = 0;
  for (int i = 0; i < count; i++) task->out->sum += parts[i].sum;
  for (int i = 0; i < count; i++) thrd_join(threads[i], NULL);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
