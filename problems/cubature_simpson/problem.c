#include "cubature_simpson.h"

#include <ppc/author.h>

#include "families/functions/box_cases.h"

static bool valid_and_even(const ppc_input *in) { return valid(in) && in->n % 2 == 0; }

static void oracle(const ppc_input *in, ppc_output *out) {
  ppc_box box = box_of(in);
  out->integral = ppc_rule_sum(&box, PPC_RULE_SIMPSON, in->n);
}

PPC_PROBLEM(.title = "Multiple integral by Simpson's rule", .valid = valid_and_even,
            .valid_when = "1 <= dimensions <= 4, n >= 2 and n is even", .oracle = oracle);
