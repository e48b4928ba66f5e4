#include "extremes.h"

#include "integer_matrix.h"

#include <ppc/fields.h>

#include "drafts.h"
#include "families/integer_fold/fill.h"

bool integer_matrix_has_cells(const ppc_input *in) { return in->rows >= 1 && in->columns >= 1; }

static void add_ends(ppc_cases *cases, int rows, int columns) {
  if (rows == 0 || columns == 0) {
    integer_matrix_add(cases, rows, columns, "invalid");
    return;
  }
  for (int sign = 1; sign >= -1; sign -= 2) {
    ppc_draft draft = integer_matrix_add(cases, rows, columns, sign > 0 ? "positive" : "negative");
    integer_fold_fill_ends(draft.random, draft.in->values, rows * columns, sign);
  }
}

static void add_every_position(ppc_cases *cases, int rows, int columns) {
  int cells = rows * columns;
  for (int max_at = 0; max_at < cells; max_at++) {
    int min_at = (max_at + 1) % cells;
    ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.rows = rows, .columns = columns},
                                    "%dx%d_max_at%d_min_at%d", rows, columns, max_at, min_at);
    integer_fold_fill_plain(draft.random, draft.in->values, cells);
    integer_fold_plant(draft.random, draft.in->values, max_at, min_at);
  }
}

void integer_matrix_whole_extreme_cases(ppc_cases *cases, int ranks) {
  integer_matrix_add_shapes(cases, ranks, add_ends);
  add_every_position(cases, ranks + 1, 2);
  add_every_position(cases, 2, ranks + 1);
  integer_matrix_add_limits(cases, ranks);
}

// The maxima lie on the diagonal and the minima beside it. So each column decides some row's
// answer, and each row some column's.
static void add_diagonal(ppc_cases *cases, int side) {
  ppc_draft draft = integer_matrix_add(cases, side, side, "diagonal");
  integer_fold_fill_plain(draft.random, draft.in->values, side * side);
  for (int i = 0; i < side; i++) {
    integer_fold_plant(draft.random, draft.in->values + i * side, i, (i + 1) % side);
  }
}

void integer_matrix_line_extreme_cases(ppc_cases *cases, int ranks) {
  integer_matrix_add_shapes(cases, ranks, add_ends);
  if (ranks > 2) add_diagonal(cases, ranks - 1);
  add_diagonal(cases, ranks + 1);
  add_diagonal(cases, 2 * ranks);
  add_diagonal(cases, 3 * ranks - 1);
  integer_matrix_add_limits(cases, ranks);
}

void integer_matrix_extreme_large(ppc_cases *cases, int ranks, int share) {
  add_ends(cases, ranks * share, 2);
  add_ends(cases, 2, ranks * share);
}
