#include <gtest/gtest.h>

#include <random>

#include "product.h"

extern "C" {
#include "judge/timing/estimate.h"
}

namespace {

TEST(Estimate, ItsIntervalHoldsTheTrueMedianDespiteOutliers) {
  std::mt19937 random(1);
  std::cauchy_distribution<double> noise(5, 1);
  for (const int count : {6, 9, 30, 400}) {
    int held = 0;
    for (int trial = 0; trial < 500; trial++) {
      g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(double));
      for (int i = 0; i < count; i++) {
        double sample = noise(random);
        g_array_append_val(samples, sample);
      }
      const ppc_estimate estimate = ppc_estimate_of(samples);
      held += estimate.low <= 5 && 5 <= estimate.high ? 1 : 0;
    }
    EXPECT_GE(held, 465) << count;
    EXPECT_LE(held, 495) << count;
  }
}

}  // namespace
