// Some or all of the equations of a system that is solved by iteration.
#pragma once

#include <ppc/task.h>
#include <stdlib.h>

// The equations from `first` on. Both arrays count from there.
typedef struct {
  int n;
  int first;
  int count;
  const double *a;
  const double *b;
} band;

static inline bool input_is_valid(const ppc_input *in) {
  return in->n >= 0 && in->epsilon > 0 && in->max_iterations >= 1;
}

static inline double *new_zeros(int rows, int columns) {
  return calloc((size_t)rows * (size_t)columns + 1, sizeof(double));
}

static inline band whole_system(const ppc_input *in) {
  return (band){in->n, 0, in->n, in->a, in->b};
}

static inline const double *row_at(band own, int i) { return &own.a[(size_t)i * own.n]; }

static inline double dot(const double *u, const double *v, int count) {
  double sum = 0;
  for (int i = 0; i < count; i++) sum += u[i] * v[i];
  return sum;
}
