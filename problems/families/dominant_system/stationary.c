#include "stationary.h"

#include <math.h>
#include <stdlib.h>

#include "dominant_system.h"
#include "families/linear_system/algebra.h"

// After the family's header.
#include <ppc/fields.h>

static const double SLOWEST_RATE = 0.99;
static const double FINEST_EPSILON = 1e-12;  // relative to the solution
static const double SLACK = 10;

// Three times what the slowest rate needs for the finest epsilon.
enum { MOST_ITERATIONS = 10000 };

// What each equation's residual is multiplied by. The caller frees them.
static double *new_weights(stationary_method method, const ppc_input *in) {
  int n = in->n;
  double *weights = algebra_new(n);
  for (int i = 0; i < n; i++) weights[i] = in->a[i * n + i];
  double largest = algebra_largest(weights, n);
  for (int i = 0; i < n; i++) weights[i] = 1 / (method == STATIONARY_SIMPLE ? largest : weights[i]);
  return weights;
}

// An iteration multiplies the largest error by no more than the largest of these.
static double row_rate(const ppc_input *in, int row, double weight) {
  double rate = 0;
  for (int j = 0; j < in->n; j++) rate += fabs((j == row) - weight * in->a[row * in->n + j]);
  return rate;
}

bool stationary_promised(stationary_method method, const ppc_input *in, ppc_objection *why) {
  if (!algebra_is_in_range(ALGEBRA_SYSTEM(in), why)) return false;
  double *weights = new_weights(method, in);
  double rate = 0;
  double first_change = 0;
  int row = 0;
  for (; row < in->n; row++) {
    double own_rate = row_rate(in, row, weights[row]);
    if (!(own_rate <= SLOWEST_RATE)) break;
    rate = fmax(rate, own_rate);
    first_change = fmax(first_change, fabs(weights[row] * in->b[row]));
  }
  free(weights);
  if (row < in->n) {
    return ppc_reject(why, "the diagonal does not dominate row %d of a as the statement says", row);
  }
  double finest = FINEST_EPSILON * first_change / (1 - rate);
  return in->epsilon >= finest ||
         ppc_reject(why, "epsilon is below %.3g, so rounding may keep it out of reach", finest);
}

typedef struct {
  stationary_method method;
  const ppc_input *in;
} job;

static int iterate(const void *subject, int limit, double *x) {
  stationary_method method = ((const job *)subject)->method;
  const ppc_input *in = ((const job *)subject)->in;
  int n = in->n;
  double *weights = new_weights(method, in);
  double *changes = algebra_new(n);
  for (int i = 0; i < n; i++) x[i] = 0;
  int count = 0;
  while (count < limit && count < MOST_ITERATIONS) {
    count++;
    for (int i = 0; i < n; i++) {
      changes[i] = weights[i] * algebra_residual(ALGEBRA_SYSTEM(in), x, i);
      if (method == STATIONARY_SEIDEL) x[i] += changes[i];
    }
    for (int i = 0; i < n && method != STATIONARY_SEIDEL; i++) x[i] += changes[i];
    if (algebra_largest(changes, n) <= in->epsilon) break;
  }
  free(weights);
  free(changes);
  return count;
}

void stationary_oracle(stationary_method method, const ppc_input *in, ppc_output *out) {
  iterate(&(job){method, in}, in->max_iterations, out->x);
}

// The stopping rule leaves each weighted residual below epsilon, whatever the rate.
static bool has_converged(stationary_method method, const ppc_input *in, const double *x,
                          ppc_objection *why) {
  double *weights = new_weights(method, in);
  bool holds = true;
  for (int i = 0; i < in->n && holds; i++) {
    double residual = algebra_residual(ALGEBRA_SYSTEM(in), x, i);
    double allowed = SLACK * in->epsilon / fabs(weights[i]);
    holds = fabs(residual) <= allowed ||
            ppc_reject(why,
                       "x misses equation %d: b - a * x is %.3g there, and at most %.3g is allowed",
                       i, residual, allowed);
  }
  free(weights);
  return holds;
}

bool stationary_check(stationary_method method, const ppc_input *in, const ppc_output *right,
                      const ppc_output *given, ppc_objection *why) {
  if (!algebra_is_finite(given->x, in->n, why)) return false;
  bool is_cut_short = !has_converged(method, in, right->x, why);
  if (!is_cut_short && has_converged(method, in, given->x, why)) return true;
  return algebra_is_last_iterate(iterate, &(job){method, in}, in->max_iterations, given->x, in->n,
                                 why);
}
