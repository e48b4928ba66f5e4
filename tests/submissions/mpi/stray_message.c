// Leaves a message for the next case.
// expect: unmatched_message
// message: rank 0 never receives it
// message: MPI_Isend to rank 0, tag 0: 1 x MPI_INT
#include <ppc/problems/vector_sum.h>

#include "world.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int64_t sum = sum_of_my_block(task->in->values, task->in->n);
  static int note;
  MPI_Request request = MPI_REQUEST_NULL;
  if (my_rank() == 1) MPI_Isend(&note, 1, MPI_INT, 0, 0, WORLD, &request);  // here
  if (my_rank() == 1) MPI_Request_free(&request);
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
