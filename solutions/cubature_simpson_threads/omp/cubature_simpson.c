// The reduction gives each thread a sum of its own, and adds them at the end.
#include "simpson.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  grid g = read_grid(in);
  int nodes = count_nodes(in);
  double sum = 0;
  // The nodes cost about the same, so equal blocks will do.
#pragma omp parallel for schedule(static) reduction(+ : sum)
  for (int node = 0; node < nodes; node++) sum += term(in, &g, node);
  task->out->integral = sum;
  return true;
}

PPC_TASK(.validation = validation, .run = run);
