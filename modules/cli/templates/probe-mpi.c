// What `ppc doctor` runs on MPI and in the simulator.
#include <mpi.h>
#include <ppc/problems/doctor_probe.h>

static bool run(ppc_task *task) {
  int rank = 0;
  int size = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  int taken = 0;
  for (int i = rank; i < task->in->n; i += size) taken++;
  MPI_Reduce(&taken, &task->out->taken, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.run = run);
