// What the family's sets of cases are made with.
#pragma once

#include <ppc/problem.h>

ppc_draft integer_matrix_add(ppc_cases *cases, int rows, int columns, const char *kind);
void integer_matrix_add_random(ppc_cases *cases, int rows, int columns, const char *kind,
                               int32_t low, int32_t high);

// Calls `add` with the shapes at which a division by rows, by columns or by cells goes wrong.
void integer_matrix_add_shapes(ppc_cases *cases, int ranks,
                               void (*add)(ppc_cases *cases, int rows, int columns));

// Extreme values and invalid sizes.
void integer_matrix_add_limits(ppc_cases *cases, int ranks);
