#include <string.h>

#include "sparse.h"

static bool validation(ppc_task *task) { return sizes_are_valid(task->in); }

static bool run(ppc_task *task) {
  ppc_output *out = task->out;
  matrix c = new_product(input_a(task->in), input_b(task->in), task->in->n);
  size_t count = (size_t)entry_count(c);
  out->c_indices = ppc_output_alloc(task, count, sizeof(int));
  out->c_values = ppc_output_alloc(task, count, sizeof(double complex));
  memcpy(out->c_starts, c.starts, ((size_t)c.rows + 1) * sizeof(int));
  memcpy(out->c_indices, c.columns, count * sizeof(int));
  memcpy(out->c_values, c.values, count * sizeof(double complex));
  free_matrix(c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
