#include <ppc/problems/odd_even_sort.h>
#include <string.h>

static bool run(ppc_task *task) {
  int n = task->in->n;
  int32_t *values = memcpy(task->out->values, task->in->values, (size_t)n * sizeof *values);
  for (int phase = 0; phase < n; phase++) {
    for (int right = 1 + phase % 2; right < n; right += 2) {
      int32_t larger = values[right - 1];
      if (larger <= values[right]) continue;
      values[right - 1] = values[right];
      values[right] = larger;
    }
  }
  return true;
}

PPC_TASK(.run = run);
