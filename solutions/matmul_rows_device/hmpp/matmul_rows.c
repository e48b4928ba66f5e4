#include <ppc/problems/matmul_rows.h>

static bool validation(ppc_task *task) {
  return task->in->m >= 0 && task->in->k >= 0 && task->in->n >= 0;
}

// The prototype sizes the arrays. Those that are const only go up.
#pragma hmpp product codelet, target = CUDA, args[c].io = out
static void multiply(int m, int k, int n, const double a[m * k], const double b[k * n],
                     double c[m * n]) {
#pragma hmppcg gridify(i, j)
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int l = 0; l < k; l++) sum += a[i * k + l] * b[l * n + j];
      c[i * n + j] = sum;
    }
  }
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
#pragma hmpp product callsite
  multiply(in->m, in->k, in->n, in->a, in->b, task->out->c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
