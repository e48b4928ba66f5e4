#include "matmul_strassen.h"

#include <float.h>
#include <math.h>
#include <ppc/author.h>

#include "families/square_product/parts.h"

static double largest_magnitude(const double *values, int count) {
  double largest = 0;
  for (int i = 0; i < count; i++) largest = fmax(largest, fabs(values[i]));
  return largest;
}

// Sums of blocks mix the cells' errors, so no bound on a cell's own terms holds. A level of
// recursion multiplies the worst error by 12, or by 18 in Winograd's form. At worst there are
// d < log2(2 n) levels, and the error is 7 * 18^d * DBL_EPSILON / 2 times the two largest values.
// Up to n = 512, that is below 182 n^4 DBL_EPSILON times them. The rest is for the oracle's error.
static void tolerance(const ppc_input *in, ppc_output *allowed) {
  int cells = in->n * in->n;
  double largest_term = largest_magnitude(in->a, cells) * largest_magnitude(in->b, cells);
  double bound = 200 * pow(in->n, 4) * (DBL_EPSILON * largest_term + DBL_TRUE_MIN);
  for (int i = 0; i < cells; i++) allowed->c[i] = bound;
}

// With fewer than 7 workers some rank has two products, and then 4 workers are as fast as 6.
static int working_ranks(int ranks) {
  if (ranks > 7) return 7;
  return ranks > 4 ? 4 : ranks - 1;
}

// A power of two, so that every way of padding has the same work.
static void timed_case(ppc_cases *cases, int ranks) {
  square_product_add_real(cases, ppc_timed_size(cases, 128, 256), "timed", 1);
}

PPC_PROBLEM(.title = "Strassen's matrix product", .tolerance = tolerance,
            .large_cases = square_product_large_cases,
            .review = {"Does each level take seven products, and recurse down to the cut-off?",
                       "Are those products what the ranks share?"},
            .sharing.working_ranks = working_ranks,
            .timing = {
                .add_case = timed_case, .baseline_of = "matmul_strassen", .target_speedup = 4});
