#include "integral_rectangles.h"

#include <ppc/author.h>

#include "families/functions/interval_cases.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  ppc_box box = box_of(in);
  out->integral = ppc_rule_sum(&box, PPC_RULE_MIDPOINT, in->n);
}

PPC_PROBLEM(.title = "Integral by rectangles", .oracle = oracle);
