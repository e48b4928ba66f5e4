#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline int sign_of(int32_t value) { return (value > 0) - (value < 0); }

// Multiplies the signs, since the product of the values themselves can overflow.
static inline bool changes_sign(int32_t left, int32_t right) {
  return sign_of(left) * sign_of(right) < 0;
}

static inline int count_sign_changes(const int32_t *values, int length) {
  int count = 0;
  for (int i = 0; i + 1 < length; i++) count += changes_sign(values[i], values[i + 1]);
  return count;
}
