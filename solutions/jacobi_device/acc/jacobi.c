#include <math.h>
#include <ppc/problems/jacobi.h>
#include <stdlib.h>

static bool validation(ppc_task *task) {
  return task->in->n >= 0 && task->in->epsilon > 0 && task->in->max_iterations >= 1;
}

// The arrays are on the device already. Only the largest change comes back.
static double iterate(int n, const double *a, const double *b, double *x, double *next) {
#pragma acc parallel loop gang present(a [0:n * n], b [0:n], x [0:n], next [0:n])
  for (int i = 0; i < n; i++) {
    double others = 0;
#pragma acc loop vector reduction(+ : others)
    for (int j = 0; j < n; j++) others += j == i ? 0 : a[i * n + j] * x[j];
    next[i] = (b[i] - others) / a[i * n + i];
  }
  double change = 0;
#pragma acc parallel loop reduction(max : change) present(x [0:n], next [0:n])
  for (int i = 0; i < n; i++) {
    change = fmax(change, fabs(next[i] - x[i]));
    x[i] = next[i];
  }
  return change;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int n = in->n;
  const double *a = in->a;
  const double *b = in->b;
  double *x = task->out->x;
  double *next = calloc(n + 1, sizeof *next);
#pragma acc data copyin(a [0:n * n], b [0:n]) create(next [0:n]) copyout(x [0:n])
  {
#pragma acc parallel loop
    for (int i = 0; i < n; i++) x[i] = 0;
    double change = INFINITY;
    for (int iteration = 0; iteration < in->max_iterations && change > in->epsilon; iteration++)
      change = iterate(n, a, b, x, next);
  }
  free(next);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
