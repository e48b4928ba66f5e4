// SEQ may not call MPI.
// expect: forbidden_call
// message: MPI_Initialized
#include <mpi.h>
#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int size = 0;
  MPI_Initialized(&size);  // here
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
