// The textbook triple loop.
#include <ppc/families/dense_product.h>
#include <ppc/fields.h>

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

PPC_TASK(.run = run);
