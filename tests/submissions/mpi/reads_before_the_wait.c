// Takes the total of a nonblocking reduction before it waits.
// expect: buffer_in_use
// message: reads the receive buffer of a call that has not been completed
// options: --ranks 2
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  int64_t total = 0;
  MPI_Request request;
  MPI_Iallreduce(&sum, &total, 1, MPI_INT64_T, MPI_SUM, WORLD, &request);
  task->out->sum = total;  // here
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
