// Simpson's rule, on nodes that are numbered through the whole grid.
#pragma once

#include <ppc/problems/cubature_simpson.h>

#include "kernels/blocks.h"

enum { MOST_DIMENSIONS = 4 };

typedef struct {
  double lower[MOST_DIMENSIONS];
  double step[MOST_DIMENSIONS];
} grid;

static inline bool validation(ppc_task *task) {
  const ppc_input *in = task->in;
  return in->dimensions >= 1 && in->dimensions <= MOST_DIMENSIONS && in->n >= 2 && in->n % 2 == 0;
}

static inline grid read_grid(const ppc_input *in) {
  grid g = {{0}, {0}};
  for (int axis = 0; axis < in->dimensions; axis++) {
    g.lower[axis] = in->lower[axis];
    g.step[axis] = (in->upper[axis] - in->lower[axis]) / in->n;
  }
  return g;
}

static inline int count_nodes(const ppc_input *in) {
  int count = 1;
  for (int axis = 0; axis < in->dimensions; axis++) count *= in->n + 1;
  return count;
}

// In steps. An odd node is the middle of a parabola, and an even one joins two.
static inline double axis_weight(int place, int n) {
  if (place == 0 || place == n) return 1.0 / 3;
  return place % 2 == 1 ? 4.0 / 3 : 2.0 / 3;
}

// What a node adds to the integral. Its digits in base n + 1 are its places along the axes.
static inline double term(const ppc_input *in, const grid *g, int node) {
  double point[MOST_DIMENSIONS];  // On the stack, so each thread has its own.
  double weight = 1;
  for (int axis = 0; axis < in->dimensions; axis++, node /= in->n + 1) {
    int place = node % (in->n + 1);
    point[axis] = g->lower[axis] + place * g->step[axis];
    weight *= axis_weight(place, in->n) * g->step[axis];
  }
  return weight * in->f(point);
}

static inline double sum_terms(const ppc_input *in, const grid *g, int first, int end) {
  double sum = 0;
  for (int node = first; node < end; node++) sum += term(in, g, node);
  return sum;
}
