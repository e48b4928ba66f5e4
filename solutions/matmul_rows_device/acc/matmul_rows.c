#include <ppc/problems/matmul_rows.h>

static bool validation(ppc_task *task) {
  return task->in->m >= 0 && task->in->k >= 0 && task->in->n >= 0;
}

// Every cell of c is written, so c only comes down.
static void multiply(int m, int k, int n, const double *a, const double *b, double *c) {
#pragma acc parallel loop collapse(2) copyin(a [0:m * k], b [0:k * n]) copyout(c [0:m * n])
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
  multiply(in->m, in->k, in->n, in->a, in->b, task->out->c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
