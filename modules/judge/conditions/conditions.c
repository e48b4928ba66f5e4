#include "judge/conditions/conditions.h"

// A speed-up that is on the edge of a band is in it.
#define ROUNDING_SLACK 1e-9

double ppc_speed_score(const GArray *bands, double speedup, double target_speedup) {
  double efficiency = 50 * speedup / target_speedup;
  double percent = 0;
  for (guint i = 0; i < bands->len; i++) {
    const ppc_band *band = &g_array_index(bands, ppc_band, i);
    if (efficiency + ROUNDING_SLACK >= band->efficiency) percent = MAX(percent, band->percent);
  }
  return percent / 100;
}

double ppc_band_speedup(const ppc_band *band, double target_speedup) {
  return band->efficiency * target_speedup / 50;
}
