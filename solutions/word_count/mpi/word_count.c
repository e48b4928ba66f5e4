// A word belongs to the block in which it starts, however far it goes on. So each rank gets a block
// and the byte before it, and counts the starts.
#include <mpi.h>
#include <ppc/problems/word_count.h>
#include <stdlib.h>

#include "kernels/previous_byte.h"
#include "kernels/text.h"
#include "words.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  text_block own = scatter_text(in->text, in->n);
  char previous = scatter_previous(in->text, in->n, BEFORE_TEXT);
  int found = count_word_starts(own.bytes, own.length, previous);
  MPI_Reduce(&found, &task->out->count, 1, MPI_INT, MPI_SUM, 0, MPI_COMM_WORLD);
  free(own.bytes);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
