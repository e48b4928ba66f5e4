#include "string_mismatches.h"

#include <ppc/author.h>

static void oracle(const ppc_input *in, ppc_output *out) {
  int matches = 0;
  for (int i = 0; i < in->a_length && i < in->b_length; i++) matches += in->a[i] == in->b[i];
  out->count = (in->a_length > in->b_length ? in->a_length : in->b_length) - matches;
}

PPC_PROBLEM(.title = "Mismatches between two strings", .oracle = oracle,
            .timing.target_speedup = 3.8);
