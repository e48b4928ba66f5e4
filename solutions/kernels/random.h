// Random numbers that any rank can draw.
#pragma once

#include <stdint.h>

// Number `index` of the SplitMix64 series, in [0, 1). It needs no state, so each rank can go
// straight to its own stretch of the series, and the points are the same on any number of ranks.
static inline double random_fraction(uint64_t index) {
  uint64_t bits = (index + 1) * UINT64_C(0x9E3779B97F4A7C15);
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
  return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}
