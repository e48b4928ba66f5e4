// `parallel` and `for` are apart, so that each thread allocates once, and not for every row.
#include "filter.h"

static bool run(ppc_task *task) {
  image from = input_image(task->in);
#pragma omp parallel
  {
    int *sums = new_sums(from.width);  // Declared inside the region, so it is private.
#pragma omp for schedule(static)
    for (int y = 0; y < from.height; y++) filter_row(from, y, sums, task->out->result);
    free(sums);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
