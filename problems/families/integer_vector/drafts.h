// What the family's sets of cases are made with.
#pragma once

#include <ppc/problem.h>

enum {
  INTEGER_VECTOR_TIMED_LENGTH = 2000003,
  // Divisible by every rank count up to 10, and too long for a task to keep on one rank as small.
  INTEGER_VECTOR_EVEN_LENGTH = 10080,
};

// Long enough for the chances that the shared cases rely on, however the vector is divided.
static inline int integer_vector_shared_length(int ranks) { return 512 * ranks + 3; }

// For cases that put the answer at every position. Blocks of it are of unequal length.
static inline int integer_vector_swept_length(int ranks) { return 3 * ranks - 1; }

ppc_draft integer_vector_add(ppc_cases *cases, int n, const char *kind);
void integer_vector_add_random(ppc_cases *cases, int n, const char *kind, int32_t low,
                               int32_t high);

// Values near the two ends of int32_t in turns: each difference and product overflows 32 bits.
void integer_vector_add_swings(ppc_cases *cases, int n, const char *kind, int32_t slack);

// One vector of INT32_MAX and one of INT32_MIN.
void integer_vector_add_limits(ppc_cases *cases, int n);

void integer_vector_add_invalid(ppc_cases *cases);
