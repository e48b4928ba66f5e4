// Each term is a product of functions of one variable, so its integral or its sum over a grid is a
// product of one-dimensional ones. No task can take that way, since it sees only the values of f.
#include "integrals.h"

#include <float.h>

#define MOST_POINTS 1e7

// More than a volume that underflows can cost, at the largest f of a tame box.
#define UNDERFLOW_LOSS 1e-200

// By Hoeffding's inequality, the mean of n values is more than k * spread / sqrt(n) from its
// expectation with a probability below 2 exp(-2 k^2). That is 3e-14 for k = 4. The rest is room for
// generators whose streams are not quite independent, and for strata of unequal size.
#define HOEFFDING_FACTOR 5

bool ppc_integral_is_feasible(const ppc_box *box, double points, ppc_objection *why) {
  if (points > MOST_POINTS) return ppc_reject(why, "it needs more than %g points", MOST_POINTS);
  return ppc_box_is_tame(box, why);
}

// In steps.
static long double node_weight(ppc_rule rule, int node, int n) {
  bool is_end = node == 0 || node == n;
  if (rule == PPC_RULE_MIDPOINT) return 1;
  if (rule == PPC_RULE_TRAPEZOID) return is_end ? 0.5L : 1;
  return (is_end ? 1 : 2 + 2 * (node % 2)) / 3.0L;
}

static long double factor_sum(const ppc_factor *factor, double lower, double upper, ppc_rule rule,
                              int n) {
  long double step = ((long double)upper - lower) / n;
  if (factor->kind == PPC_ONE) return step * n;
  bool is_midpoint = rule == PPC_RULE_MIDPOINT;
  long double sum = 0;
  for (int node = 0; node < n + !is_midpoint; node++) {
    double x = (double)(lower + (node + (is_midpoint ? 0.5L : 0)) * step);
    sum += node_weight(rule, node, n) * ppc_factor_value(factor, x);
  }
  return step * sum;
}

double ppc_rule_sum(const ppc_box *box, ppc_rule rule, int n) {
  long double sum = 0;
  for (const ppc_term *term = box->f->terms; term < box->f->terms + box->f->count; term++) {
    long double product = term->scale;
    for (int axis = 0; axis < box->dimensions; axis++) {
      product *= factor_sum(&term->factors[axis], box->lower[axis], box->upper[axis], rule, n);
    }
    sum += product;
  }
  return (double)sum;
}

// A task may add `terms` values, and reach a node by adding the step n times. That moves the node,
// and also the weights of a task that takes a step as the difference of two nodes.
static double rounding_tolerance(const ppc_box *box, double terms, int n) {
  double volume = ppc_box_volume(box);
  double height = ppc_box_height(box);
  double tolerance = ppc_sum_tolerance((int64_t)terms, volume * height) +
                     2 * volume * ppc_box_noise(box) + UNDERFLOW_LOSS;
  for (int axis = 0; axis < box->dimensions; axis++) {
    double drift = 2 * (n + 8.0) * DBL_EPSILON * ppc_box_reach(box, axis);
    double face = 1;
    for (int other = 0; other < box->dimensions; other++) {
      if (other != axis) face *= ppc_box_width(box, other);
    }
    tolerance += drift * (volume * ppc_box_slope(box, axis) + face * height);
  }
  return tolerance;
}

// A task that goes cell by cell adds up to 2 n values along each axis.
double ppc_rule_tolerance(const ppc_box *box, int n) {
  return rounding_tolerance(box, pow(2.0 * n, box->dimensions), n);
}

// In forms that lose no digits on a short interval.
static double factor_mean(const ppc_factor *factor, double lower, double upper) {
  if (factor->kind == PPC_POWER) {
    double sum = 0;
    for (int i = 0; i <= factor->power; i++) sum += pow(lower, i) * pow(upper, factor->power - i);
    return sum / (factor->power + 1);
  }
  double span = fabs(factor->rate) * (upper - lower);
  double middle = ppc_factor_value(factor, (lower + upper) / 2);
  if (span < DBL_EPSILON) return middle;
  if (factor->kind != PPC_EXPONENTIAL) return middle * sin(span / 2) / (span / 2);
  return ppc_factor_value(factor, factor->rate > 0 ? upper : lower) * -expm1(-span) / span;
}

double ppc_exact_integral(const ppc_box *box) {
  double mean = 0;
  for (const ppc_term *term = box->f->terms; term < box->f->terms + box->f->count; term++) {
    double product = term->scale;
    for (int axis = 0; axis < box->dimensions; axis++) {
      product *= factor_mean(&term->factors[axis], box->lower[axis], box->upper[axis]);
    }
    mean += product;
  }
  return ppc_box_volume(box) * mean;
}

double ppc_sampling_tolerance(const ppc_box *box, int n) {
  return HOEFFDING_FACTOR * ppc_box_volume(box) * ppc_box_spread(box) / sqrt(n) +
         rounding_tolerance(box, n, n);
}
