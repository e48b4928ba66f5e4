// Another technology's interface.
// expect: forbidden_call
// message: pthread_create
#include <pthread.h>

#include "team.h"

static void *idle(void *unused) { return NULL; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  pthread_t thread;
  pthread_create(&thread, NULL, idle, NULL);  // here
  pthread_join(thread, NULL);
  task->out->sum = sum_of_part(in, 0, 1);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
