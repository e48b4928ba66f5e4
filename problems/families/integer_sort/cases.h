// For the problems of integer_sort that need other cases than the family's.
#pragma once

#include <ppc/problem.h>

// The family's cases, without those that only a sort of whole blocks can afford.
void integer_sort_short_cases(ppc_cases *cases, int ranks);

// A large case of n random values.
void integer_sort_add_large(ppc_cases *cases, int n);

// A timed case of n random values.
void integer_sort_add_timed(ppc_cases *cases, int n);
