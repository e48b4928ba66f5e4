#include "judge/timing/estimate.h"

#include <math.h>

static int compare_numbers(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// How many samples at each end can be left out: each falls below the median like a tossed coin.
static guint spare_samples(guint count) {
  double chance = pow(0.5, count);
  double at_most = chance;
  guint spare = 0;
  for (;; spare++) {
    chance *= (double)(count - spare) / (spare + 1);
    at_most += chance;
    if (at_most > 0.025) return spare;
  }
}

ppc_estimate ppc_estimate_of(const GArray *samples) {
  g_autoptr(GArray) sorted = g_array_copy((GArray *)samples);
  g_array_sort(sorted, compare_numbers);
  const double *values = &g_array_index(sorted, double, 0);
  guint count = sorted->len;
  guint spare = spare_samples(count);
  return (ppc_estimate){(values[(count - 1) / 2] + values[count / 2]) / 2, values[spare],
                        values[count - 1 - spare]};
}
