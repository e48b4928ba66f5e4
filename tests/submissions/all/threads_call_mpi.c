// Each thread sends its own part.
// expect: passed
// options: --ranks 2,3
#include <omp.h>

#include "team.h"
#include "world.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int count = 0;
  int32_t *block = scatter_blocks(in->values, in->n, &count);
  const ppc_input own = {count, block};
  int64_t sum = 0;
#pragma omp parallel reduction(+ : sum)
  {
    int thread = omp_get_thread_num();
    int64_t part = sum_of_part(&own, thread, omp_get_num_threads());
    sum += part;
    if (my_rank() > 0) MPI_Send(&part, 1, MPI_INT64_T, 0, thread, WORLD);
    for (int rank = 1; my_rank() == 0 && rank < world_size(); rank++) {
      MPI_Recv(&part, 1, MPI_INT64_T, rank, thread, WORLD, MPI_STATUS_IGNORE);
      sum += part;
    }
  }
  free(block);
  task->out->sum = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
