// Too slow for the large case, but a tenth of it still outgrows the array.
// expect: memory
// message: Index 4096 out of bounds
// message: Look for an array of a fixed size
#include <ppc/problems/dot_product.h>
#include <unistd.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  usleep((useconds_t)((int64_t)in->n * in->n / 1000));
  double terms[4096];
  task->out->product = 0;
  for (int i = 0; i < in->n; i++) terms[i] = in->a[i] * in->b[i];  // here
  for (int i = 0; i < in->n; i++) task->out->product += terms[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
