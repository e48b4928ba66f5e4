// POSIX threads that last for all the iterations, since a barrier costs less than a new thread.
#include <pthread.h>

#include "solver.h"

typedef struct {
  const double *a;
  solver s;
  int count;
  double *parts;  // of p . q, one for each thread
  pthread_barrier_t barrier;
} team;

typedef struct {
  team *all;
  int index;
} member;

static void *iterate(void *argument) {
  const member *own = argument;
  team *all = own->all;
  int first = block_start(all->s.n, own->index, all->count);
  int end = block_start(all->s.n, own->index + 1, all->count);
  while (goes_on(&all->s)) {
    all->parts[own->index] = multiply_rows(&all->s, all->a, first, end);
    pthread_barrier_wait(&all->barrier);  // q is whole.
    if (own->index == 0) {
      double pq = 0;
      for (int t = 0; t < all->count; t++) pq += all->parts[t];
      advance(&all->s, pq);
    }
    pthread_barrier_wait(&all->barrier);  // p and the residual are new.
  }
  return NULL;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = ppc_num_threads();
  double parts[count];
  team all = {.a = in->a, .s = new_solver(in, in->b), .count = count, .parts = parts};
  pthread_barrier_init(&all.barrier, NULL, count);

  pthread_t threads[count];
  member members[count];
  for (int t = 1; t < count; t++) {
    members[t] = (member){&all, t};
    if (pthread_create(&threads[t], NULL, iterate, &members[t]) != 0) abort();
  }
  iterate(&(member){&all, 0});
  for (int t = 1; t < count; t++) pthread_join(threads[t], NULL);

  pthread_barrier_destroy(&all.barrier);
  finish(&all.s, task->out->x);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
