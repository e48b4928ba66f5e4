// Radix sort of integers, from the lowest decimal digit up.
#pragma once

#include <stdint.h>
#include <stdlib.h>

enum { BASE = 10 };

// With the sign bit flipped, unsigned keys are in the same order as the values.
static inline uint32_t key_of(int32_t value) { return (uint32_t)value ^ UINT32_C(0x80000000); }

static inline int digit_of(int32_t value, uint32_t unit) {
  return (int)(key_of(value) / unit % BASE);
}

// A counting sort. It is stable, so it keeps the order that the lower digits have made.
static inline void sort_by_digit(const int32_t *from, int32_t *to, int count, uint32_t unit) {
  int starts[BASE + 1] = {0};
  for (int i = 0; i < count; i++) starts[digit_of(from[i], unit) + 1]++;
  for (int digit = 1; digit < BASE; digit++) starts[digit] += starts[digit - 1];
  for (int i = 0; i < count; i++) to[starts[digit_of(from[i], unit)]++] = from[i];
}

// A key has ten decimal digits. Two at a time, there and back, leave the result in `values`.
static inline void radix_sort(int32_t *values, int count) {
  if (count < 2) return;
  int32_t *spare = malloc((size_t)count * sizeof *spare);
  for (uint64_t unit = 1; unit <= UINT32_MAX; unit *= BASE * BASE) {
    sort_by_digit(values, spare, count, (uint32_t)unit);
    sort_by_digit(spare, values, count, (uint32_t)unit * BASE);
  }
  free(spare);
}
