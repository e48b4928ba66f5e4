#include <math.h>
#include <ppc/problems/jacobi.h>
#include <stdlib.h>

static bool validation(ppc_task *task) {
  return task->in->n >= 0 && task->in->epsilon > 0 && task->in->max_iterations >= 1;
}

// The formatter would take a group's name for a comparison.
// clang-format off

// The codelets share their buffers, and nothing but `change` moves at a call.
#pragma hmpp <solver> group, target = CUDA
#pragma hmpp <solver> mapbyname, x, next

#pragma hmpp <solver> start codelet, args[x].transfer = manual
static void start(int n, double x[n]) {
  for (int i = 0; i < n; i++) x[i] = 0;
}

#pragma hmpp <solver> update codelet, args[a, b, x, next].transfer = manual
static void update(int n, const double a[n * n], const double b[n], const double x[n],
                   double next[n]) {
#pragma hmppcg gridify(i)
  for (int i = 0; i < n; i++) {
    double others = 0;
    for (int j = 0; j < n; j++) others += j == i ? 0 : a[i * n + j] * x[j];
    next[i] = (b[i] - others) / a[i * n + i];
  }
}

#pragma hmpp <solver> adopt codelet, args[x, next].transfer = manual, args[change].io = out
static void adopt(int n, double x[n], const double next[n], double change[1]) {
  double largest = 0;
#pragma hmppcg gridify(i), reduce(max : largest)
  for (int i = 0; i < n; i++) {
    largest = fmax(largest, fabs(next[i] - x[i]));
    x[i] = next[i];
  }
  change[0] = largest;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  double *x = task->out->x;
  double *next = calloc(in->n + 1, sizeof *next);
#pragma hmpp <solver> allocate
#pragma hmpp <solver> update advancedload, args[a, b]
#pragma hmpp <solver> start callsite
  start(in->n, x);
  double change = INFINITY;
  for (int iteration = 0; iteration < in->max_iterations && change > in->epsilon; iteration++) {
#pragma hmpp <solver> update callsite
    update(in->n, in->a, in->b, x, next);
#pragma hmpp <solver> adopt callsite
    adopt(in->n, x, next, &change);
  }
#pragma hmpp <solver> adopt delegatedstore, args[x]
#pragma hmpp <solver> release
  free(next);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
