// Each rank gets a band of the columns of b and all of a, and returns the same band of c.
// A matrix stored by columns is its transpose stored by rows, and c^T = b^T * a^T.
#include <complex.h>
#include <mpi.h>
#include <ppc/problems/complex_product_ccs.h>

typedef double complex number;  // laid out as two doubles, the real part first
#define NUMBER_TYPE MPI_C_DOUBLE_COMPLEX

#include "kernels/sparse_bands.h"

static bool validation(ppc_task *task) { return sizes_are_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  multiply_in_bands(task, input_b(in, in->n), input_a(in, in->k), in->a_count, in->m);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
