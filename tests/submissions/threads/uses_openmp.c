// Another technology's directive.
// expect: forbidden_call
// message: #pragma omp parallel for
#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int64_t sum = 0;
#pragma omp parallel for reduction(+ : sum)  // here
  for (int i = 0; i < in->n; i++) sum += in->values[i];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
