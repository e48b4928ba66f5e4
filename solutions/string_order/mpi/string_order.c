// Scatter the positions that both strings have. Each rank finds the first difference in its block,
// and the least of those indices is the length of the common prefix.
#include <mpi.h>
#include <ppc/problems/string_order.h>
#include <stdlib.h>

#include "kernels/text.h"
#include "order.h"

static bool validation(ppc_task *task) { return lengths_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int n = shorter_length(in);
  text_block a = scatter_text(in->a, n);
  text_block b = scatter_text(in->b, n);

  // A block without a difference offers n, which loses to every real one.
  int found = first_difference(a.bytes, b.bytes, a.length);
  int candidate = found < a.length ? a.start + found : n;
  MPI_Reduce(&candidate, &task->out->prefix, 1, MPI_INT, MPI_MIN, 0, MPI_COMM_WORLD);
  if (own_rank() == 0) task->out->order = order_after(in, task->out->prefix);
  free(a.bytes);
  free(b.bytes);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
