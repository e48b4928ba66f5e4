// A target region runs on the host, whatever compilers for GPUs the machine has.
// expect: passed
// options: --threads 2
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const int32_t *values = task->in->values;
  int n = task->in->n;
  int64_t sum = 0;
#pragma omp target map(to : values [0:n]) map(tofrom : sum)
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) sum += values[i];
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
