// Correct uses of tasks.
// expect: passed
#include "team.h"

static int64_t halves(const ppc_input *in, int first, int end, int depth) {
  if (depth == 0) return sum_between(in, first, end);
  int middle = first + (end - first) / 2;
  int64_t low = 0;
  int64_t high = 0;
#pragma omp task shared(low)
  low = halves(in, first, middle, depth - 1);
#pragma omp task shared(high)
  high = halves(in, middle, end, depth - 1);
#pragma omp taskwait
  return low + high;
}

static int64_t by_recursion(const ppc_input *in) {
  int64_t sum = 0;
#pragma omp parallel
#pragma omp single
  sum = halves(in, 0, in->n, 5);
  return sum;
}

static int64_t by_dependence(const ppc_input *in) {
  int64_t low = 0;
  int64_t high = 0;
  int64_t sum = 0;
#pragma omp parallel
#pragma omp single
  {
#pragma omp task depend(out : low)
    low = sum_of_part(in, 0, 2);
#pragma omp task depend(out : high)
    high = sum_of_part(in, 1, 2);
#pragma omp task depend(in : low, high)
    sum = low + high;
  }
  return sum;
}

static int64_t by_taskloop(const ppc_input *in) {
  int64_t parts[16];
  int64_t sum = 0;
#pragma omp parallel
#pragma omp single
  {
#pragma omp taskloop grainsize(1)
    for (int part = 0; part < 16; part++) parts[part] = sum_of_part(in, part, 16);
    for (int part = 0; part < 16; part++) sum += parts[part];
  }
  return sum;
}

static int64_t by_task_reduction(const ppc_input *in) {
  int64_t sum = 0;
#pragma omp parallel
#pragma omp single
#pragma omp taskloop reduction(+ : sum) grainsize(1)
  for (int part = 0; part < 16; part++) sum += sum_of_part(in, part, 16);
  return sum;
}

static bool run(ppc_task *task) {
  int64_t (*const ways[])(const ppc_input *) = {by_recursion, by_dependence, by_taskloop,
                                                by_task_reduction};
  task->out->sum = ways[0](task->in);
  for (size_t i = 1; i < sizeof ways / sizeof *ways; i++) {
    if (ways[i](task->in) != task->out->sum) return false;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
