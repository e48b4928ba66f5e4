#include "algebra.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double RANGE = 1e30;
static const double WORST_CONDITION = 1e5;
static const double WORST_GROWTH = 1e3;
static const double ITERATE_TOLERANCE = 1e-6;

double *algebra_new(int count) {
  double *values = calloc((size_t)count + 1, sizeof *values);
  if (!values) abort();
  return values;
}

double algebra_largest(const double *values, int count) {
  double largest = 0;
  for (int i = 0; i < count; i++) {
    if (isnan(values[i]) || fabs(values[i]) > largest) largest = fabs(values[i]);
  }
  return largest;
}

double algebra_norm(const double *a, int n) {
  double norm = 0;
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++) sum += fabs(a[i * n + j]);
    if (isnan(sum) || sum > norm) norm = sum;
  }
  return norm;
}

double algebra_dot(const double *u, const double *v, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += u[i] * v[i];
  return sum;
}

void algebra_scale(double *values, int count, double factor) {
  for (int i = 0; i < count; i++) values[i] *= factor;
}

double algebra_residual(algebra_system system, const double *x, int row) {
  return system.b[row] - algebra_dot(&system.a[row * system.n], x, system.n);
}

static bool is_moderate(double value) { return value >= 1 / RANGE && value <= RANGE; }

bool algebra_is_in_range(algebra_system system, ppc_objection *why) {
  int n = system.n;
  if (n > ALGEBRA_MOST_UNKNOWNS) return ppc_reject(why, "n is over %d", ALGEBRA_MOST_UNKNOWNS);
  for (int i = 0; i < n; i++) {
    if (is_moderate(algebra_largest(&system.a[i * n], n))) continue;
    return ppc_reject(why, "the largest absolute value in row %d of a is not between %g and %g", i,
                      1 / RANGE, RANGE);
  }
  double largest = algebra_largest(system.b, n);
  return largest == 0 || is_moderate(largest) ||
         ppc_reject(why, "the largest absolute value in b is neither 0 nor between %g and %g",
                    1 / RANGE, RANGE);
}

static void swap_rows(double *a, int n, int first, int second) {
  for (int j = 0; j < n; j++) {
    double kept = a[first * n + j];
    a[first * n + j] = a[second * n + j];
    a[second * n + j] = kept;
  }
}

// Turns a into its inverse with the columns in another order, which has the same norm. Returns the
// largest entry of any pivot row, or infinity for a singular matrix.
static double invert(double *a, int n) {
  double largest = 0;
  for (int k = 0; k < n; k++) {
    int best = k;
    for (int i = k; i < n; i++) best = fabs(a[i * n + k]) > fabs(a[best * n + k]) ? i : best;
    swap_rows(a, n, k, best);
    double *row = &a[k * n];
    double pivot = row[k];
    if (pivot == 0) return INFINITY;
    largest = fmax(largest, algebra_largest(row + k, n - k));
    row[k] = 1;
    algebra_scale(row, n, 1 / pivot);
    for (int i = 0; i < n; i++) {
      if (i == k) continue;
      double factor = a[i * n + k];
      a[i * n + k] = 0;
      for (int j = 0; j < n; j++) a[i * n + j] -= factor * row[j];
    }
  }
  return largest;
}

bool algebra_is_well_conditioned(algebra_system system, ppc_objection *why) {
  int n = system.n;
  if (n == 0) return true;
  double *inverse = memcpy(algebra_new(n * n), system.a, sizeof(double) * n * n);
  double growth = invert(inverse, n) / algebra_largest(system.a, n * n);
  double condition = algebra_norm(system.a, n) * algebra_norm(inverse, n);
  free(inverse);
  if (isinf(growth) || !(condition <= WORST_CONDITION)) {
    return ppc_reject(why, "a is singular, or its condition number is over %g", WORST_CONDITION);
  }
  return growth <= WORST_GROWTH ||
         ppc_reject(why, "partial pivoting makes the entries of a over %g times as large",
                    WORST_GROWTH);
}

bool algebra_is_finite(const double *x, int n, ppc_objection *why) {
  for (int i = 0; i < n; i++) {
    if (!isfinite(x[i])) return ppc_reject(why, "x[%d] is %g", i, x[i]);
  }
  return true;
}

bool algebra_is_last_iterate(algebra_iteration iterate, const void *subject, int limit,
                             const double *x, int n, ppc_objection *why) {
  double *right = algebra_new(n);
  bool reaches_limit = iterate(subject, limit, right) == limit;
  bool found = false;
  for (int more = -1; more <= 1 && reaches_limit && !found; more++) {
    iterate(subject, limit + more, right);
    double allowed = ITERATE_TOLERANCE * algebra_largest(right, n);
    for (int i = 0; i < n; i++) right[i] -= x[i];
    found = algebra_largest(right, n) <= allowed;
  }
  free(right);
  if (found || !reaches_limit) return found;
  return ppc_reject(why,
                    "max_iterations ends this case, and x is not what the statement's method has "
                    "after iteration %d, starting from zero",
                    limit);
}

int algebra_edge_size(int ranks, int index) {
  enum { FEW_RANKS = 3, LARGEST = 37 };
  int size = ppc_edge_size(ranks, index);
  return index == PPC_EDGE_SIZES - 1 && ranks > FEW_RANKS ? LARGEST : size;
}

int algebra_shared_size(int ranks) { return ranks <= 6 ? 19 : 3 * ranks + 1; }

int algebra_large_size(int cells) { return (int)sqrt(cells) + 1; }

double algebra_random_signed(ppc_random *random, double low, double high) {
  double size = ppc_random_real(random, low, high);
  return ppc_random_int(random, 0, 1) ? size : -size;
}
