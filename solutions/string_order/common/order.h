#pragma once

#include <ppc/problems/string_order.h>

static inline bool lengths_are_valid(const ppc_input *in) {
  return in->a_length >= 0 && in->b_length >= 0;
}

static inline int shorter_length(const ppc_input *in) {
  return in->a_length < in->b_length ? in->a_length : in->b_length;
}

// Returns `length` if there is none.
static inline int first_difference(const char *a, const char *b, int length) {
  int i = 0;
  while (i < length && a[i] == b[i]) i++;
  return i;
}

// The bytes after the common prefix decide, or else the lengths.
static inline int order_after(const ppc_input *in, int prefix) {
  if (prefix < shorter_length(in)) {
    return (unsigned char)in->a[prefix] < (unsigned char)in->b[prefix] ? -1 : 1;
  }
  return (in->a_length > in->b_length) - (in->a_length < in->b_length);
}
