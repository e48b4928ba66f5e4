// Radix sort of doubles, from the lowest byte up.
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, KEY_BITS = 64 };

// The bits of a double, read as an integer, grow with its absolute value. So negative values have
// all their bits flipped, and the others have the sign bit set, which puts them above.
static inline uint64_t key_of(double value) {
  const uint64_t sign = UINT64_C(1) << 63;
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  uint64_t flipped = bits & sign ? UINT64_MAX : sign;
  return bits ^ flipped;
}

static inline int digit_of(double value, int shift) {
  return (int)(key_of(value) >> shift & (DIGITS - 1));
}

// A counting sort. It is stable, so it keeps the order that the lower digits have made.
static inline void sort_by_digit(const double *from, double *to, int count, int shift) {
  int starts[DIGITS + 1] = {0};
  for (int i = 0; i < count; i++) starts[digit_of(from[i], shift) + 1]++;
  for (int digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
  for (int i = 0; i < count; i++) to[starts[digit_of(from[i], shift)]++] = from[i];
}

// Two passes at a time, there and back, so that the result ends up in `values`.
static inline void radix_sort(double *values, int count) {
  if (count < 2) return;
  double *spare = malloc((size_t)count * sizeof *spare);
  for (int shift = 0; shift < KEY_BITS; shift += 2 * DIGIT_BITS) {
    sort_by_digit(values, spare, count, shift);
    sort_by_digit(spare, values, count, shift + DIGIT_BITS);
  }
  free(spare);
}
