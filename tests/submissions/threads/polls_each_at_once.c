// The threads only follow one another, and the main thread's polling is no work.
// expect: not_parallel
// message: before you join
// options: --threads 4
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <pthread.h>

#include "team.h"

static void *work(void *data) {
  static int turn;
  ppc_task *task = data;
  task->out->sum += sum_of_part(task->in, turn++ % ppc_num_threads(), ppc_num_threads());
  return NULL;
}

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < ppc_num_threads(); i++) {
    pthread_t thread;
    pthread_create(&thread, NULL, work, task);
    while (pthread_tryjoin_np(thread, NULL) != 0) continue;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
