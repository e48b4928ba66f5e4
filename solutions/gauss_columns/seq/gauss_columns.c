#include "elimination.h"

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  int n = task->in->n;
  double *columns = new_zeros(n, n + 1);
  for (int j = 0; j <= n; j++) copy_column(task->in, j, column_at(columns, n, j));
  for (int k = 0; k < n; k++) {
    double *factors = column_at(columns, n, k);
    int pivot = make_factors(factors, n, k);
    for (int j = k + 1; j <= n; j++) eliminate(column_at(columns, n, j), n, k, pivot, factors);
  }
  double *x = task->out->x;
  memcpy(x, column_at(columns, n, n), n * sizeof(double));
  for (int k = n - 1; k >= 0; k--) substitute(column_at(columns, n, k), k, x);
  free(columns);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
