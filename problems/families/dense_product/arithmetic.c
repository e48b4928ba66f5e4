#include "arithmetic.h"

#include <math.h>

enum { MOST_TERMS = 1000000000 };

static void fill_whole(ppc_random *random, double *values, int count) {
  for (int i = 0; i < count; i++) values[i] = (double)ppc_random_int(random, 1, 9);
}

void dense_product_fill_whole(dense_factors factors, ppc_random *random) {
  fill_whole(random, factors.a, factors.m * factors.k);
  fill_whole(random, factors.b, factors.k * factors.n);
}

void dense_product_fill_real(dense_factors factors, ppc_random *random, double scale) {
  ppc_fill_real(random, factors.a, (int64_t)factors.m * factors.k, -scale, scale);
  ppc_fill_real(random, factors.b, (int64_t)factors.k * factors.n, -scale, scale);
}

static bool are_within(const double *values, int64_t count, double limit, ppc_objection *why) {
  for (int64_t i = 0; i < count; i++) {
    if (fabs(values[i]) <= limit) continue;
    return ppc_reject(why, "the value %g is not between %g and %g", values[i], -limit, limit);
  }
  return true;
}

bool dense_product_is_bounded(dense_factors factors, double limit, ppc_objection *why) {
  if ((double)factors.m * factors.k * factors.n > MOST_TERMS) {
    return ppc_reject(why, "the product takes more than %d multiplications", MOST_TERMS);
  }
  return are_within(factors.a, (int64_t)factors.m * factors.k, limit, why) &&
         are_within(factors.b, (int64_t)factors.k * factors.n, limit, why);
}

static void add_terms(dense_factors factors, double *c, bool magnitudes) {
  for (int64_t i = 0; i < factors.m; i++) {
    for (int64_t l = 0; l < factors.k; l++) {
      double factor = factors.a[i * factors.k + l];
      for (int64_t j = 0; j < factors.n; j++) {
        double term = factor * factors.b[l * factors.n + j];
        c[i * factors.n + j] += magnitudes ? fabs(term) : term;
      }
    }
  }
}

void dense_product_multiply(dense_factors factors, double *c) { add_terms(factors, c, false); }

void dense_product_tolerance(dense_factors factors, double *allowed) {
  add_terms(factors, allowed, true);
  for (int64_t i = 0; i < (int64_t)factors.m * factors.n; i++) {
    allowed[i] = ppc_sum_tolerance(factors.k, allowed[i]);
  }
}
