// An iteration of conjugate gradients in two parts. The product with the matrix takes n^2 steps,
// and is shared out by rows. The rest takes a few n, which is not worth another wait for threads.
#pragma once

#include <math.h>
#include <ppc/problems/conjugate_gradients.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/blocks.h"

typedef struct {
  int n;
  double *x;
  double *r;       // the residual
  double *p;       // the direction
  double *q;       // a * p
  double squared;  // r . r
  double goal;     // for the length of r
  int iterations_left;
} solver;

static inline bool validation(ppc_task *task) {
  const ppc_input *in = task->in;
  return in->n >= 0 && in->epsilon > 0 && in->max_iterations >= 1;
}

// One more, since calloc may return NULL for none.
static inline double *new_zeros(int count) {
  return (double *)calloc((size_t)count + 1, sizeof(double));
}

static inline double *new_copy(const double *values, int count) {
  return (double *)memcpy(new_zeros(count), values, count * sizeof(double));
}

static inline double dot(const double *u, const double *v, int count) {
  double sum = 0;
  for (int i = 0; i < count; i++) sum += u[i] * v[i];
  return sum;
}

static inline solver new_solver(const ppc_input *in, const double *b) {
  solver s;
  s.n = in->n;
  s.x = new_zeros(s.n);
  s.r = new_copy(b, s.n);
  s.p = new_copy(b, s.n);
  s.q = new_zeros(s.n);
  s.squared = dot(b, b, s.n);
  s.goal = in->epsilon * sqrt(s.squared);
  s.iterations_left = in->max_iterations;
  return s;
}

static inline bool goes_on(const solver *s) {
  return s->iterations_left > 0 && sqrt(s->squared) > s->goal;
}

// Writes only q[i], so threads can take different rows. Returns the row's term of p . q.
static inline double multiply_row(const solver *s, const double *row, int i) {
  s->q[i] = dot(row, s->p, s->n);
  return s->p[i] * s->q[i];
}

static inline double multiply_rows(const solver *s, const double *a, int first, int end) {
  double pq = 0;
  for (int i = first; i < end; i++) pq += multiply_row(s, &a[i * s->n], i);
  return pq;
}

// For one thread, once all of q is known.
static inline void advance(solver *s, double pq) {
  double alpha = s->squared / pq;
  for (int i = 0; i < s->n; i++) {
    s->x[i] += alpha * s->p[i];
    s->r[i] -= alpha * s->q[i];
  }
  double previous = s->squared;
  s->squared = dot(s->r, s->r, s->n);
  double beta = s->squared / previous;
  for (int i = 0; i < s->n; i++) s->p[i] = s->r[i] + beta * s->p[i];
  s->iterations_left--;
}

// Frees the solver. `x` is NULL on a rank that has no output.
static inline void finish(solver *s, double *x) {
  if (x) memcpy(x, s->x, s->n * sizeof(double));
  free(s->x);
  free(s->r);
  free(s->p);
  free(s->q);
}
