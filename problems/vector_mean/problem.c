#include "vector_mean.h"

#include <ppc/author.h>

#include "families/integer_fold/fold.h"

static bool valid(const ppc_input *in) { return in->n >= 1; }

static double fold(const ppc_input *in, ppc_op op) {
  return (double)integer_fold(op, in->values, 0, in->n, 1);
}

static void oracle(const ppc_input *in, ppc_output *out) { out->mean = fold(in, PPC_SUM) / in->n; }

// By the largest value and not the mean one, so that a running mean passes too.
static void tolerance(const ppc_input *in, ppc_output *allowed) {
  double above = fold(in, PPC_MAX);
  double below = -fold(in, PPC_MIN);
  allowed->mean = ppc_sum_tolerance(in->n, above > below ? above : below);
}

PPC_PROBLEM(.title = "Mean of a vector", .valid = valid, .valid_when = "n >= 1", .oracle = oracle,
            .tolerance = tolerance);
