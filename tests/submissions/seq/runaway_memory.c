// Allocates far more than the limit.
// expect: resource_limit
// message: used more than 256 MiB
// message: an allocation in a loop that is never freed
#include <ppc/problems/vector_sum.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  for (int i = 0; i < 1024; i++) task->state = memset(malloc(1 << 20), 1, 1 << 20);
  sleep(30);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
