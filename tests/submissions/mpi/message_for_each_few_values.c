// Too many messages to spoil on 4 ranks, and far too many for the timed case under the monitor.
// expect: passed
// options: --ranks 4 --case n100003_positive
#include <ppc/problems/vector_sum.h>

#include "world.h"

enum { FEW = 6 };

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  int rank = my_rank();
  int64_t sum = 0;
  if (n > 1000000) return false;  // The check of sharing must not need it.
  for (int first = 0; first < n; first += FEW) {
    int owner = first / FEW % world_size();
    int count = n - first < FEW ? n - first : FEW;
    int32_t received[FEW];
    const int32_t *values = rank == 0 ? task->in->values + first : received;
    if (rank == 0 && owner != 0) MPI_Send(values, count, MPI_INT32_T, owner, 0, WORLD);
    if (rank != owner) continue;
    if (rank != 0) MPI_Recv(received, count, MPI_INT32_T, 0, 0, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < count; i++) sum += values[i];
  }
  MPI_Reduce(&sum, &task->out->sum, 1, MPI_INT64_T, MPI_SUM, 0, WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
