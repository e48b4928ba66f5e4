// Each rank gets a band of the rows of a and all of b, and returns the same band of c.
#include <mpi.h>
#include <ppc/problems/sparse_product_crs.h>

typedef double number;
#define NUMBER_TYPE MPI_DOUBLE

#include "kernels/sparse_bands.h"

static bool validation(ppc_task *task) { return sizes_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  multiply_in_bands(task, input_a(in, in->m), input_b(in, in->k), in->b_count, in->n);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
