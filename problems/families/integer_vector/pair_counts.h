// For counting the neighbours that differ in sign, or that are out of order.
#pragma once

#include <ppc/problem.h>

void integer_vector_count_cases(ppc_cases *cases, int ranks);
void integer_vector_count_large(ppc_cases *cases, int ranks, int share);
void integer_vector_count_shared(ppc_cases *cases, int ranks);
void integer_vector_count_timed(ppc_cases *cases, int ranks);

// Members of PPC_PROBLEM.
#define INTEGER_VECTOR_PAIR_COUNT                                                 \
  .cases = integer_vector_count_cases, .large_cases = integer_vector_count_large, \
  .sharing.add_case = integer_vector_count_shared, .timing.add_case = integer_vector_count_timed
