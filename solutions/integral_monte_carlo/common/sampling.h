#pragma once

#include <ppc/problems/integral_monte_carlo.h>

#include "kernels/random.h"

static inline bool input_is_valid(const ppc_input *in) { return in->n >= 1 && in->a <= in->b; }

// The sum of f at the random points from `first` up to, but not including, `end`.
static inline double sum_samples(const ppc_input *in, int first, int end) {
  double sum = 0;
  for (int i = first; i < end; i++) sum += in->f(in->a + (in->b - in->a) * random_fraction(i));
  return sum;
}
