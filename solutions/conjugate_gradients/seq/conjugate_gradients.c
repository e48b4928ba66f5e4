#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "iteration.h"

static bool validation(ppc_task *task) { return input_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  band all = whole_system(in);
  double *x = memset(task->out->x, 0, in->n * sizeof(double));
  double *r = new_copy(in->b, in->n);
  double *p = new_copy(in->b, in->n);
  double *q = new_zeros(1, in->n);

  double squared = dot(r, r, in->n);
  double goal = in->epsilon * sqrt(squared);
  for (int iteration = 0; iteration < in->max_iterations && sqrt(squared) > goal; iteration++) {
    multiply(all, p, q);
    double alpha = squared / dot(p, q, in->n);
    add_multiple(x, alpha, p, in->n);
    add_multiple(r, -alpha, q, in->n);
    double previous = squared;
    squared = dot(r, r, in->n);
    turn_direction(p, r, squared / previous, in->n);
  }

  free(r);
  free(p);
  free(q);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
