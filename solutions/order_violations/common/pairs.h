#pragma once

#include <stdbool.h>
#include <stdint.h>

// Compares the values, since their difference can overflow.
static inline bool is_out_of_order(int32_t left, int32_t right) { return left > right; }

static inline int count_violations(const int32_t *values, int length) {
  int count = 0;
  for (int i = 0; i + 1 < length; i++) count += is_out_of_order(values[i], values[i + 1]);
  return count;
}
