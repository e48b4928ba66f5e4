#pragma once

#include <ppc/problems/string_mismatches.h>
#include <stdlib.h>

static inline bool lengths_are_valid(const ppc_input *in) {
  return in->a_length >= 0 && in->b_length >= 0;
}

static inline int shorter_length(const ppc_input *in) {
  return in->a_length < in->b_length ? in->a_length : in->b_length;
}

// Each byte that only the longer string has is a mismatch.
static inline int extra_bytes(const ppc_input *in) { return abs(in->a_length - in->b_length); }

static inline int count_mismatches(const char *a, const char *b, int length) {
  int count = 0;
  for (int i = 0; i < length; i++) count += a[i] != b[i];
  return count;
}
