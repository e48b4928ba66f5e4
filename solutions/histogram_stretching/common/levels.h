#pragma once

#include <ppc/problems/histogram_stretching.h>

typedef struct {
  int low;
  int high;
} extremes;

static inline bool size_is_valid(const ppc_input *in) { return in->height >= 0 && in->width >= 0; }

// Without pixels these are 255 and 0, which change no other part's minimum or maximum.
static inline extremes extremes_of(const uint8_t *pixels, int count) {
  extremes found = {255, 0};
  for (int i = 0; i < count; i++) {
    if (pixels[i] < found.low) found.low = pixels[i];
    if (pixels[i] > found.high) found.high = pixels[i];
  }
  return found;
}

// `result` may be `pixels` itself.
static inline void stretch(const uint8_t *pixels, int count, extremes levels, uint8_t *result) {
  int range = levels.high - levels.low;
  for (int i = 0; i < count; i++) {
    int level = pixels[i];
    if (range > 0) level = (255 * (level - levels.low) + range / 2) / range;
    result[i] = (uint8_t)level;
  }
}
