// Two reductions: OpenMP's over the threads of a rank, and then MPI's over the ranks.
#include <mpi.h>

#include "simpson.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  grid g = {0};
  if (rank == 0) g = read_grid(in);
  MPI_Bcast(g.lower, in->dimensions, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  MPI_Bcast(g.step, in->dimensions, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  int nodes = count_nodes(in);
  int first = block_start(nodes, rank, ranks);
  int end = block_start(nodes, rank + 1, ranks);
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int node = first; node < end; node++) sum += term(in, &g, node);
  MPI_Reduce(&sum, &task->out->integral, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
