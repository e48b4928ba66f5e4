// An iteration waits for the one before last, and reads what the last one wrote. The memory is
// from OpenMP's allocator.
// expect: race
// message: It was allocated at omp/wrong_sink.c:13
// options: --threads 4
#include <omp.h>

#include "team.h"

enum { PARTS = 8 };

static bool run(ppc_task *task) {
  int64_t *sums = omp_calloc(PARTS + 1, sizeof *sums, omp_default_mem_alloc);
#pragma omp parallel for ordered(1) schedule(static, 1)
  for (int part = 0; part < PARTS; part++) {
    int64_t own = sum_of_part(task->in, part, PARTS);
#pragma omp ordered depend(sink : part - 2)
    sums[part + 1] = sums[part] + own;  // here
#pragma omp ordered depend(source)
  }
  task->out->sum = sums[PARTS];
  omp_free(sums, omp_default_mem_alloc);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
