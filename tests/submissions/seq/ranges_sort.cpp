// The same through ranges.
// expect: forbidden_call
// message: std::ranges::
#include <ppc/problems/odd_even_sort.h>
#include <algorithm>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  std::copy_n(task->in->values, task->in->n, task->out->values);
  std::ranges::sort(task->out->values, task->out->values + task->in->n);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
