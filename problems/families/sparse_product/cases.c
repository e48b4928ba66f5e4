// A case is a pattern of entries for each factor, and a kind of values to put there.
#include "sparse.h"

enum { BAND_ENTRIES = 20 };

// A spoiled index crashes the task, and starting many ranks again for each of them takes long.
enum { MOST_SPOILED_RANKS = 4 };

typedef enum {
  EMPTY,
  FULL,
  SCATTERED,   // a few entries in every line
  GAPS,        // the same, but two lines in three are empty, and the first is among them
  FIRST_LINE,  // full, and the others empty: a split by entries leaves ranks without lines
  LAST_LINE,
  BAND,  // every second cell near the diagonal
} pattern;

typedef enum {
  WHOLE,  // so that a wrong cell can be worked out by hand
  REAL,
  HUGE_VALUES,
  TINY_VALUES,  // lost by a task that drops what is below a threshold
  SIGNS,        // sums pass through zero, and many end there
  WITH_ZEROS,
} values;

// The outer factor has `lines` lines of length `middle`; the inner, `middle` of length `length`.
typedef struct {
  int lines;
  int middle;
  int length;
} shape;

static int smaller(int a, int b) { return a < b ? a : b; }

// It depends on no random number, since a case's counts are needed before it has a generator.
static int entries_in_line(pattern where, int line, int lines, int length) {
  switch (where) {
    case EMPTY:
      return 0;
    case FULL:
      return length;
    case SCATTERED:
      return smaller(length, 1 + (line + 2) % 4 + length / 8);
    case GAPS:
      return line % 3 == 1 ? smaller(length, 2 + line % 4) : 0;
    case FIRST_LINE:
      return line == 0 ? length : 0;
    case LAST_LINE:
      return line == lines - 1 ? length : 0;
    case BAND:
      return smaller(length, BAND_ENTRIES);
  }
  return 0;
}

static int count_entries(pattern where, int lines, int length) {
  int count = 0;
  for (int line = 0; line < lines; line++) count += entries_in_line(where, line, lines, length);
  return count;
}

// Chooses `count` of the `span` indices from `first` on, in rising order.
static void choose_indices(ppc_random *random, int *indices, int count, int first, int span) {
  for (int offset = 0; count > 0; offset++) {
    if (ppc_random_int(random, 1, span - offset) > count) continue;
    *indices++ = first + offset;
    count--;
  }
}

static void fill_structure(const sparse_matrix *matrix, pattern where, ppc_random *random) {
  int *starts = matrix->arrays.starts;
  int span = where == BAND ? smaller(matrix->length, 2 * BAND_ENTRIES) : matrix->length;
  for (int line = 0; line < matrix->lines; line++) {
    int count = entries_in_line(where, line, matrix->lines, matrix->length);
    int first = (matrix->length - span + 1) * line / matrix->lines;
    choose_indices(random, matrix->arrays.indices + starts[line], count, first, span);
    starts[line + 1] = starts[line] + count;
  }
}

static double draw(values kind, ppc_random *random) {
  static const double zeros_and_others[] = {0.0, -0.0, 1, -2};
  switch (kind) {
    case WHOLE:
      return (double)ppc_random_int(random, 1, 9);
    case REAL:
      return ppc_random_real(random, -1, 1);
    case HUGE_VALUES:
      return ppc_random_real(random, -1e100, 1e100);
    case TINY_VALUES:
      return ppc_random_real(random, -1e-100, 1e-100);
    case SIGNS:
      return ppc_random_int(random, 0, 1) ? 1 : -1;
    case WITH_ZEROS:
      return zeros_and_others[ppc_random_int(random, 0, 3)];
  }
  return 0;
}

static void fill(const sparse_draft *draft, const sparse_matrix *matrix, pattern where,
                 values kind) {
  fill_structure(matrix, where, draft->random);
  int doubles = matrix->count * draft->factors.form.arithmetic->parts;
  for (int at = 0; at < doubles; at++) matrix->arrays.values[at] = draw(kind, draft->random);
}

static void add(const sparse_cases *list, const char *name, shape size, pattern outer,
                pattern inner, values kind) {
  int outer_count = count_entries(outer, size.lines, size.middle);
  int inner_count = count_entries(inner, size.middle, size.length);
  sparse_sizes by_rows = {size.lines, size.middle, size.length, outer_count, inner_count};
  sparse_sizes by_columns = {size.length, size.middle, size.lines, inner_count, outer_count};
  sparse_draft draft = list->add(list->cases, list->form.by_columns ? by_columns : by_rows, name);
  fill(&draft, &draft.factors.outer, outer, kind);
  fill(&draft, &draft.factors.inner, inner, kind);
}

static void add_invalid(const sparse_cases *list) {
  static const sparse_sizes invalid[] = {
      {-1, 2, 2, 0, 0}, {2, -1, 2, 0, 0}, {2, 2, -1, 0, 0}, {2, 2, 2, -1, 0}, {2, 2, 2, 0, -1}};
  static const char *const names[] = {"invalid", "invalid", "invalid", "invalid_a_count",
                                      "invalid_b_count"};
  for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++) {
    list->add(list->cases, invalid[i], names[i]);
  }
}

void sparse_add_cases(const sparse_cases *list, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int size = ppc_edge_size(ranks, i);
    add(list, "whole", (shape){size, 4, 5}, SCATTERED, SCATTERED, WHOLE);
    add(list, "real", (shape){ranks + 1, size, 6}, SCATTERED, SCATTERED, REAL);
    add(list, "real", (shape){ranks + 2, 5, size}, SCATTERED, SCATTERED, REAL);
  }
  add(list, "whole", (shape){0, 0, 0}, EMPTY, EMPTY, WHOLE);
  add(list, "whole", (shape){1, 1, 1}, FULL, FULL, WHOLE);

  shape usual = {2 * ranks + 1, 7, 9};
  add(list, "both_empty", usual, EMPTY, EMPTY, WHOLE);
  add(list, list->form.by_columns ? "b_empty" : "a_empty", usual, EMPTY, SCATTERED, WHOLE);
  add(list, list->form.by_columns ? "a_empty" : "b_empty", usual, SCATTERED, EMPTY, WHOLE);
  add(list, "gaps", usual, GAPS, GAPS, WHOLE);
  add(list, "meets_gaps", usual, SCATTERED, GAPS, WHOLE);
  add(list, "all_in_first", usual, FIRST_LINE, SCATTERED, WHOLE);
  add(list, "all_in_last", usual, LAST_LINE, SCATTERED, WHOLE);
  add(list, "full", usual, FULL, FULL, REAL);
  add(list, "huge", usual, SCATTERED, SCATTERED, HUGE_VALUES);
  add(list, "tiny", usual, SCATTERED, SCATTERED, TINY_VALUES);
  add(list, "stored_zeros", usual, SCATTERED, SCATTERED, WITH_ZEROS);
  add(list, "cancelling", (shape){2 * ranks + 3, 6, 9}, FULL, FULL, SIGNS);
  add(list, "cancelling", (shape){2 * ranks + 3, 2, 1}, FULL, FULL, SIGNS);
  // The product has far more entries than its factors together.
  add(list, "fill_in", (shape){8 * ranks + 29, 1, 41}, FULL, FULL, WHOLE);
  add(list, "real", (shape){2, 3, 1009}, FULL, SCATTERED, REAL);
  add_invalid(list);
}

// Each dimension in turn is as long as may be, and each matrix in turn has `share` entries.
void sparse_add_large_cases(const sparse_cases *list, int share) {
  int side = smaller(share / 10, SPARSE_LARGEST_SIDE);
  add(list, "real", (shape){side, 11, 11}, FULL, SCATTERED, REAL);
  add(list, "real", (shape){11, side, 11}, SCATTERED, FULL, REAL);
  add(list, "real", (shape){11, 2, side}, FULL, FULL, REAL);
}

void sparse_add_shared_case(const sparse_cases *list, int ranks) {
  if (ranks > MOST_SPOILED_RANKS) return;
  add(list, "shared", (shape){16 * ranks + 3, 8 * ranks + 29, 8 * ranks + 21}, SCATTERED, SCATTERED,
      REAL);
}

// In bands, a cell of the product has many terms although most cells have none. So the arithmetic
// outweighs collecting the result, and a look at every cell of a line outweighs the arithmetic.
void sparse_add_timed_case(const sparse_cases *list) {
  int more = ppc_timed_size(list->cases, 1, 2);
  add(list, "timed", (shape){4000 * more, 4400 * more, 4200 * more}, BAND, BAND, REAL);
}
