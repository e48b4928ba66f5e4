// Scatter the positions that both strings have, count the mismatches of each block, and add up the
// counts. The rest of the longer string need not be sent.
#include <mpi.h>
#include <ppc/problems/string_mismatches.h>
#include <stdlib.h>

#include "kernels/text.h"
#include "mismatches.h"

static bool validation(ppc_task *task) { return lengths_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int n = shorter_length(in);
  text_block a = scatter_text(in->a, n);
  text_block b = scatter_text(in->b, n);
  int found = count_mismatches(a.bytes, b.bytes, a.length);
  MPI_Reduce(&found, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  if (own_rank() == 0) task->out->count += extra_bytes(in);
  free(a.bytes);
  free(b.bytes);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
