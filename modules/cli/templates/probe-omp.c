// What `ppc doctor` runs under the race check.
#include <ppc/problems/doctor_probe.h>

static bool run(ppc_task *task) {
  int taken = 0;
#pragma omp parallel for reduction(+ : taken)
  for (int i = 0; i < task->in->n; i++) taken++;
  task->out->taken = taken;
  return true;
}

PPC_TASK(.run = run);
