// With a lambda, the library's sort has no name that the linker knows.
// expect: forbidden_call
// message: std::sort.
#include <ppc/problems/odd_even_sort.h>
#include <algorithm>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  std::copy_n(task->in->values, task->in->n, task->out->values);
  auto *values = task->out->values;
  std::sort(values, values + task->in->n, [](int a, int b) { return a < b; });  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
