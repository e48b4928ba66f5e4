// POSIX threads. Each leaves its sum in a place of its own, so none needs a lock.
#include <pthread.h>
#include <stdlib.h>

#include "simpson.h"

typedef struct {
  const ppc_input *in;
  int first;
  int end;
  double sum;
} block;

static void *sum_block(void *argument) {
  block *own = argument;
  grid g = read_grid(own->in);
  own->sum = sum_terms(own->in, &g, own->first, own->end);
  return NULL;
}

static bool run(ppc_task *task) {
  int nodes = count_nodes(task->in);
  int count = ppc_num_threads();
  block blocks[count];
  for (int t = 0; t < count; t++) {
    blocks[t] =
        (block){task->in, block_start(nodes, t, count), block_start(nodes, t + 1, count), 0};
  }

  pthread_t threads[count];
  for (int t = 1; t < count; t++) {
    if (pthread_create(&threads[t], NULL, sum_block, &blocks[t]) != 0) abort();
  }
  sum_block(&blocks[0]);  // The caller is one of the threads.
  double sum = blocks[0].sum;
  for (int t = 1; t < count; t++) {
    pthread_join(threads[t], NULL);  // Only now may its sum be read.
    sum += blocks[t].sum;
  }
  task->out->integral = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
