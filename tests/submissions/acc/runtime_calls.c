// Memory from the library, an atomic update and a routine.
// expect: passed
#include <openacc.h>

#include "team.h"

#pragma acc routine seq
static int64_t widen(int32_t value) { return value; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
  acc_init(acc_get_device_type());
  int32_t *device = acc_malloc(n * sizeof *device);
  acc_memcpy_to_device(device, (void *)values, n * sizeof *device);
#pragma acc parallel loop deviceptr(device) copy(sum)
  for (int i = 0; i < n; i++) {
    int64_t value = widen(device[i]);
#pragma acc atomic update
    sum += value;
  }
  acc_free(device);
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
