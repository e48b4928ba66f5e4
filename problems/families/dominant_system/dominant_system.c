#include "dominant_system.h"

#include <ppc/author.h>

#include "families/linear_system/algebra.h"
#include "stationary.h"

static bool valid(const ppc_input *in) {
  return in->n >= 0 && in->epsilon > 0 && in->max_iterations >= 1;
}

// Unless a problem names another method.
STATIONARY_DEFINE(STATIONARY_JACOBI)

PPC_FAMILY(.valid = valid, .valid_when = "n >= 0, epsilon > 0 and max_iterations >= 1",
           .promised = promised, .cases = cases, .large_cases = stationary_large_cases,
           .bounds = {{"n", ALGEBRA_MOST_UNKNOWNS}}, .oracle = oracle, .check = check,
           .sharing = {.add_case = stationary_shared_case, .idle_ranks = 1},
           .timing = {.add_case = stationary_timed_case,
                      .baseline = "seq",
                      .baseline_of = "jacobi",
                      .baseline_seconds = 0.2});
