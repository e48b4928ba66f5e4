// For the closest and the farthest neighbours. Gap i is |values[i + 1] - values[i]|.
#pragma once

#include <ppc/problem.h>

// Returns the first index of the least or the greatest gap, and writes that gap.
int integer_vector_find_gap(const ppc_input *in, ppc_op op, int64_t *gap);

bool integer_vector_has_gaps(const ppc_input *in);
void integer_vector_gap_cases(ppc_cases *cases, int ranks);
void integer_vector_gap_large(ppc_cases *cases, int ranks, int share);
void integer_vector_gap_shared(ppc_cases *cases, int ranks);
void integer_vector_gap_timed(ppc_cases *cases, int ranks);

// Members of PPC_PROBLEM.
#define INTEGER_VECTOR_GAP                                                                     \
  .valid = integer_vector_has_gaps, .valid_when = "n >= 2", .cases = integer_vector_gap_cases, \
  .large_cases = integer_vector_gap_large, .sharing.add_case = integer_vector_gap_shared,      \
  .timing.add_case = integer_vector_gap_timed
