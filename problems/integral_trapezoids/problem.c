#include "integral_trapezoids.h"

#include <ppc/author.h>

#include "families/functions/interval_cases.h"

static void oracle(const ppc_input *in, ppc_output *out) {
  ppc_box box = box_of(in);
  out->integral = ppc_rule_sum(&box, PPC_RULE_TRAPEZOID, in->n);
}

PPC_PROBLEM(.title = "Integral by trapezoids", .oracle = oracle);
