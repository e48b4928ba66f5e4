// Only the large case races, and only after longer than a case's usual limit.
// expect: race
// message: two threads use the same memory
// message: writes at omp/slow_race_when_large.c:
// message: It is a local variable
// message: use a reduction clause
// options: --threads 4
#include <unistd.h>

#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  bool is_large = in->n > 1000000;
  if (is_large) sleep(3);
  int64_t sum = 0;
#pragma omp parallel for if (is_large)
  for (int part = 0; part < 4; part++) {
    sum += sum_of_part(in, part, 4);  // here
  }
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
