#include <float.h>
#include <limits.h>
#include <ppc/problem.h>

// SplitMix64.
uint64_t ppc_random_bits(ppc_random *random) {
  uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
  return bits ^ (bits >> 31);
}

int64_t ppc_random_int(ppc_random *random, int64_t low, int64_t high) {
  unsigned __int128 span = (unsigned __int128)((uint64_t)high - (uint64_t)low) + 1;
  return (int64_t)((uint64_t)low + (uint64_t)((ppc_random_bits(random) * span) >> 64));
}

double ppc_random_real(ppc_random *random, double low, double high) {
  return low + (high - low) * ((double)(ppc_random_bits(random) >> 11) * 0x1p-53);
}

void ppc_fill_int32(ppc_random *random, int32_t *values, int64_t count, int32_t low, int32_t high) {
  for (int64_t i = 0; i < count; i++) values[i] = (int32_t)ppc_random_int(random, low, high);
}

void ppc_fill_real(ppc_random *random, double *values, int64_t count, double low, double high) {
  for (int64_t i = 0; i < count; i++) values[i] = ppc_random_real(random, low, high);
}

void ppc_fill_typed(ppc_random *random, void *values, int64_t count, ppc_type type) {
  enum { EXTREMES = 4, READABLE = 8 };
  static const int ints[EXTREMES] = {INT_MAX, INT_MIN, 0, -1};
  static const float floats[EXTREMES] = {FLT_MAX, -FLT_MAX, FLT_TRUE_MIN, -0.0F};
  static const double doubles[EXTREMES] = {DBL_MAX, -DBL_MAX, DBL_TRUE_MIN, -0.0};
  for (int64_t i = 0; i < count; i++) {
    // The first values are plain, which keeps the smallest failing case easy to read.
    int64_t pick = i < READABLE ? EXTREMES : ppc_random_int(random, 0, 63);
    double plain = ppc_random_real(random, 1, 1000);
    if (type == PPC_INT) {
      ((int *)values)[i] = pick < EXTREMES ? ints[pick] : (int)(i < READABLE ? plain : plain * 2e6);
    } else if (type == PPC_FLOAT) {
      ((float *)values)[i] = pick < EXTREMES ? floats[pick] : (float)plain;
    } else {
      ((double *)values)[i] = pick < EXTREMES ? doubles[pick] : plain;
    }
  }
}
