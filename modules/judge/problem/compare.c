#include "judge/problem/compare.h"

#include <float.h>
#include <math.h>

// Each of the two results is within about terms * DBL_EPSILON / 2 * magnitude of the true sum, plus
// what underflow loses. Twice their total leaves room for rounded inputs and for this bound's own
// error, and is still far below what a float can reach.
double ppc_sum_tolerance(int64_t terms, double magnitude) {
  return 2 * (double)(terms + 2) * (DBL_EPSILON * magnitude + (terms > 0 ? DBL_TRUE_MIN : 0));
}

bool ppc_element_matches(ppc_span expected, ppc_span actual, ppc_span tolerance, size_t index) {
  if (index >= expected.count || index >= actual.count) return false;
  long double wanted = ppc_span_get(expected, index);
  long double got = ppc_span_get(actual, index);
  if (wanted == got || (isnan(wanted) && isnan(got))) return true;
  return index < tolerance.count && fabsl(wanted - got) <= ppc_span_get(tolerance, index);
}

ppc_difference ppc_compare(ppc_span expected, ppc_span actual, ppc_span tolerance) {
  ppc_difference difference = {0};
  if (expected.count == actual.count &&
      (expected.count == 0 || memcmp(expected.data, actual.data, ppc_span_bytes(actual)) == 0)) {
    return difference;
  }
  for (size_t i = 0; i < MAX(expected.count, actual.count); i++) {
    if (ppc_element_matches(expected, actual, tolerance, i)) continue;
    if (difference.wrong++ == 0) difference.first = i;
  }
  return difference;
}
