// What the problems of square_product choose from.
#pragma once

#include <ppc/problem.h>

// The smallest grid on which a shift one way differs from a shift the other way.
enum { SQUARE_PRODUCT_TIMED_RANKS = 9 };

// Adds a case whose values are within +-scale.
void square_product_add_real(ppc_cases *cases, int n, const char *kind, double scale);

void square_product_large_cases(ppc_cases *cases, int ranks, int share);

// How many ranks the largest square grid has that fits.
int square_product_grid_ranks(int ranks);
