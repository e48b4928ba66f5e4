#pragma once

#include <ppc/problems/integral_rectangles.h>

static inline bool input_is_valid(const ppc_input *in) { return in->n >= 1 && in->a <= in->b; }

// The area of the rectangles from `first` up to, but not including, `end`.
static inline double rectangles_area(const ppc_input *in, int first, int end) {
  double step = (in->b - in->a) / in->n;
  double sum = 0;
  for (int i = first; i < end; i++) sum += in->f(in->a + (i + 0.5) * step);
  return sum * step;
}
