#include "string_order.h"

#include <ppc/author.h>
#include <string.h>

// `prefix` is part of the answer for the sake of the sharing check: a spoiled block always moves
// it, but often leaves one of only three orders as it was.
static void oracle(const ppc_input *in, ppc_output *out) {
  int shorter = in->a_length < in->b_length ? in->a_length : in->b_length;
  int difference = memcmp(in->a, in->b, (size_t)shorter);
  if (difference == 0) difference = in->a_length - in->b_length;
  out->order = (difference > 0) - (difference < 0);
  int prefix = shorter;
  for (int i = shorter - 1; i >= 0; i--) {
    if (in->a[i] != in->b[i]) prefix = i;
  }
  out->prefix = prefix;
}

PPC_PROBLEM(.title = "Lexicographic order of two strings", .oracle = oracle,
            .bounds = {{"order", 1}}, .rules = PPC_NO_LIBRARY_COMPARISON,
            .review = {"Are the bytes compared by the student's own loop?"},
            .timing.target_speedup = 3.8);
