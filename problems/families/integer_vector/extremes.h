// For the maximum and the minimum.
#pragma once

#include <ppc/problem.h>

bool integer_vector_has_values(const ppc_input *in);
void integer_vector_extreme_cases(ppc_cases *cases, int ranks);
void integer_vector_extreme_large(ppc_cases *cases, int ranks, int share);
void integer_vector_extreme_shared(ppc_cases *cases, int ranks);
void integer_vector_extreme_timed(ppc_cases *cases, int ranks);

// Members of PPC_PROBLEM.
#define INTEGER_VECTOR_EXTREME                                                        \
  .valid = integer_vector_has_values, .valid_when = "n >= 1",                         \
  .cases = integer_vector_extreme_cases, .large_cases = integer_vector_extreme_large, \
  .sharing.add_case = integer_vector_extreme_shared,                                  \
  .timing.add_case = integer_vector_extreme_timed
