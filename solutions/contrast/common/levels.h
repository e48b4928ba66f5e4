#pragma once

#include <ppc/problems/contrast.h>

static inline bool scalars_are_valid(const ppc_input *in) {
  return in->height >= 0 && in->width >= 0 && in->percent >= 0 && in->percent <= 1000;
}

// Nine million white pixels would overflow an int.
static inline int64_t sum_of(const uint8_t *pixels, int count) {
  int64_t sum = 0;
  for (int i = 0; i < count; i++) sum += pixels[i];
  return sum;
}

static inline int rounded_mean(int64_t sum, int count) { return (int)((sum + count / 2) / count); }

// `result` may be `pixels` itself.
static inline void change_contrast(const uint8_t *pixels, int count, int mean, int percent,
                                   uint8_t *result) {
  for (int i = 0; i < count; i++) {
    int level = (100 * mean + percent * (pixels[i] - mean) + 50) / 100;
    if (level < 0) level = 0;
    if (level > 255) level = 255;
    result[i] = (uint8_t)level;
  }
}
