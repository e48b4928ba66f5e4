#include <ppc/problems/matmul_rows.h>

static bool validation(ppc_task *task) {
  return task->in->m >= 0 && task->in->k >= 0 && task->in->n >= 0;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  for (int i = 0; i < in->m; i++) {
    for (int j = 0; j < in->n; j++) {
      double sum = 0;
      for (int l = 0; l < in->k; l++) sum += in->a[i * in->k + l] * in->b[l * in->n + j];
      task->out->c[i * in->n + j] = sum;
    }
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
