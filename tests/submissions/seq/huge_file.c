// Writes past the limit on file size.
// expect: resource_limit
// message: wrote a file past the size limit
#include <ppc/problems/vector_sum.h>
#include <stdio.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  static char zeros[1 << 20];
  FILE *file = tmpfile();
  for (int i = 0; i < 20; i++) fwrite(zeros, 1, sizeof zeros, file);  // here
  return true;
}

PPC_TASK(.validation = validation, .run = run);
