// For maxima and minima: of the whole matrix, or of each line, which is a row or a column.
#pragma once

#include <ppc/problem.h>

bool integer_matrix_has_cells(const ppc_input *in);
void integer_matrix_whole_extreme_cases(ppc_cases *cases, int ranks);
void integer_matrix_line_extreme_cases(ppc_cases *cases, int ranks);
void integer_matrix_extreme_large(ppc_cases *cases, int ranks, int share);

// Members of PPC_PROBLEM.
#define INTEGER_MATRIX_NOT_EMPTY \
  .valid = integer_matrix_has_cells, .valid_when = "rows >= 1 and columns >= 1"
