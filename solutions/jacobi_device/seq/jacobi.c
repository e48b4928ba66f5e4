#include <math.h>
#include <ppc/problems/jacobi.h>
#include <stdlib.h>

static bool validation(ppc_task *task) {
  return task->in->n >= 0 && task->in->epsilon > 0 && task->in->max_iterations >= 1;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int n = in->n;
  double *x = task->out->x;
  double *next = calloc(n + 1, sizeof *next);
  for (int i = 0; i < n; i++) x[i] = 0;
  double change = INFINITY;
  for (int iteration = 0; iteration < in->max_iterations && change > in->epsilon; iteration++) {
    for (int i = 0; i < n; i++) {
      double others = 0;
      for (int j = 0; j < n; j++) others += j == i ? 0 : in->a[i * n + j] * x[j];
      next[i] = (in->b[i] - others) / in->a[i * n + i];
    }
    change = 0;
    for (int i = 0; i < n; i++) {
      change = fmax(change, fabs(next[i] - x[i]));
      x[i] = next[i];
    }
  }
  free(next);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
