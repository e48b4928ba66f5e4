// Scatter the text in blocks, count the letters of each, and add up the counts.
#include <mpi.h>
#include <ppc/problems/letter_count.h>
#include <stdlib.h>

#include "kernels/text.h"
#include "letters.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  text_block own = scatter_text(in->text, in->n);
  int found = count_letters(own.bytes, own.length);
  MPI_Reduce(&found, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  free(own.bytes);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
