#include "drafts.h"

#include "integer_matrix.h"

#include <ppc/fields.h>

ppc_draft integer_matrix_add(ppc_cases *cases, int rows, int columns, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.rows = rows, .columns = columns}, "%dx%d_%s", rows,
                       columns, kind);
}

void integer_matrix_add_random(ppc_cases *cases, int rows, int columns, const char *kind,
                               int32_t low, int32_t high) {
  ppc_draft draft = integer_matrix_add(cases, rows, columns, kind);
  ppc_fill_int32(draft.random, draft.in->values, (int64_t)rows * columns, low, high);
}

void integer_matrix_add_shapes(ppc_cases *cases, int ranks,
                               void (*add)(ppc_cases *cases, int rows, int columns)) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    add(cases, ppc_edge_size(ranks, i), 3);
    add(cases, 2, ppc_edge_size(ranks, i));
  }
  add(cases, 0, 0);
  add(cases, 1, 1);
  add(cases, ranks + 1, 1);
  add(cases, ranks + 2, ranks + 1);
}

void integer_matrix_add_limits(ppc_cases *cases, int ranks) {
  // The small shape leaves ranks empty. In the other, any block's own sums overflow 32 bits.
  const int sides[] = {1, 2 * ranks};
  for (int i = 0; i < 2; i++) {
    integer_matrix_add_random(cases, sides[i], sides[i] + 1, "largest", INT32_MAX, INT32_MAX);
    integer_matrix_add_random(cases, sides[i], sides[i] + 1, "smallest", INT32_MIN, INT32_MIN);
  }
  integer_matrix_add_random(cases, 13, 11, "mixed", INT32_MIN, INT32_MAX);
  integer_matrix_add_random(cases, 5, 7, "ties", -1, 1);
  integer_matrix_add(cases, 3, 2, "zeros");
  integer_matrix_add(cases, -1, 2, "invalid");
  integer_matrix_add(cases, 2, -1, "invalid");
  integer_matrix_add(cases, -2, -3, "invalid");
  integer_matrix_add(cases, 0, -1, "invalid");
  integer_matrix_add(cases, INT32_MIN, 0, "invalid");
}
