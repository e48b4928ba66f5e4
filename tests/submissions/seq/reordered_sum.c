// Another order of summation is as good.
// expect: passed
#include <ppc/problems/matmul_rows.h>

static bool validation(ppc_task *task) {
  return task->in->m >= 0 && task->in->k >= 0 && task->in->n >= 0;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  for (int cell = 0; cell < in->m * in->n; cell++) {
    double sum = 0;
    for (int l = in->k - 1; l >= 0; l--) {
      sum += in->a[cell / in->n * in->k + l] * in->b[l * in->n + cell % in->n];
    }
    task->out->c[cell] = sum;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
