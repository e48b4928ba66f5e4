// Takes as long as a quadratic method would, which is no fault.
// expect: warning timeout
// message: only smaller ones were tried
#include <ppc/problems/dot_product.h>
#include <unistd.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  usleep((useconds_t)((int64_t)in->n * in->n / 1000));
  task->out->product = 0;
  for (int i = 0; i < in->n; i++) task->out->product += in->a[i] * in->b[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
