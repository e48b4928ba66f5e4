// One parallel region spans all the iterations. `for` and `single` each end with a barrier, so
// every thread sees the same residual, and all leave the loop together.
#include "solver.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  solver s = new_solver(in, in->b);
  double pq = 0;
#pragma omp parallel
  while (goes_on(&s)) {
    // A static schedule gives a thread the same rows each time, which its cache may still hold.
#pragma omp for schedule(static) reduction(+ : pq)
    for (int i = 0; i < in->n; i++) pq += multiply_row(&s, &in->a[i * in->n], i);
#pragma omp single
    {
      advance(&s, pq);
      pq = 0;
    }
  }
  finish(&s, task->out->x);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
