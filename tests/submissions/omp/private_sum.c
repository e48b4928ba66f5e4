// Makes its sum private, which leaves it without a value.
// expect: wrong_result
// message: `sum` may be used before it is set
// message: firstprivate
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  uint64_t total = 0;
  uint64_t sum = 0;
#pragma omp parallel private(sum)
  {
#pragma omp for
    for (int i = 0; i < task->in->n; i++) sum += task->in->values[i];  // here
#pragma omp atomic
    total += sum;
  }
  task->out->sum = (int64_t)total;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
