#pragma once

#include <ppc/problems/integral_trapezoids.h>

static inline bool input_is_valid(const ppc_input *in) { return in->n >= 1 && in->a <= in->b; }

// The area of the trapezoids between the nodes `first` and `last`.
static inline double trapezoids_area(const ppc_input *in, int first, int last) {
  if (first == last) return 0;
  double step = (in->b - in->a) / in->n;
  // An inner node belongs to two trapezoids, and an end to one.
  double sum = (in->f(in->a + first * step) + in->f(in->a + last * step)) / 2;
  for (int i = first + 1; i < last; i++) sum += in->f(in->a + i * step);
  return sum * step;
}
