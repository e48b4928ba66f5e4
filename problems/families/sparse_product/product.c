// The oracle and the check. Both work out one line of the product at a time, in full.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sparse.h"

typedef struct {
  int terms;
  double magnitude;  // the sum of the terms' absolute values
  double sum[SPARSE_MOST_PARTS];
  const double *stored;  // its value in the answer that is checked, if that has one
} cell;

static cell *new_line(const sparse_factors *factors) {
  cell *cells = calloc((size_t)factors->inner.length + 1, sizeof *cells);
  if (!cells) abort();
  return cells;
}

static double magnitude_of(const double *value, int parts) {
  double magnitude = 0;
  for (int part = 0; part < parts; part++) magnitude += fabs(value[part]);
  return magnitude;
}

static void compute_line(const sparse_factors *factors, int line, cell *cells) {
  const sparse_arithmetic *arithmetic = factors->form.arithmetic;
  const sparse_arrays *outer = &factors->outer.arrays;
  const sparse_arrays *inner = &factors->inner.arrays;
  int parts = arithmetic->parts;
  memset(cells, 0, (size_t)factors->inner.length * sizeof *cells);
  for (int at = outer->starts[line]; at < outer->starts[line + 1]; at++) {
    int middle = outer->indices[at];
    const double *left = &outer->values[at * parts];
    for (int other = inner->starts[middle]; other < inner->starts[middle + 1]; other++) {
      const double *right = &inner->values[other * parts];
      cell *target = &cells[inner->indices[other]];
      target->terms++;
      target->magnitude += magnitude_of(left, parts) * magnitude_of(right, parts);
      arithmetic->add_product(target->sum, left, right);
    }
  }
}

// Stores every cell that has a term. While `c` has only its starts, that just counts them.
static void store_product(const sparse_factors *factors, sparse_arrays c) {
  int parts = factors->form.arithmetic->parts;
  cell *cells = new_line(factors);
  int count = 0;
  for (int line = 0; line < factors->outer.lines; line++) {
    compute_line(factors, line, cells);
    for (int index = 0; index < factors->inner.length; index++) {
      if (cells[index].terms == 0) continue;
      if (c.indices) {
        c.indices[count] = index;
        memcpy(&c.values[count * parts], cells[index].sum, (size_t)parts * sizeof(double));
      }
      count++;
    }
    c.starts[line + 1] = count;
  }
  free(cells);
}

void sparse_multiply(const sparse_factors *factors, sparse_arrays *c) {
  store_product(factors, (sparse_arrays){.starts = c->starts});
  size_t count = (size_t)c->starts[factors->outer.lines];
  c->indices = ppc_expected_alloc(count, sizeof(int));
  c->values = ppc_expected_alloc(count * (size_t)factors->form.arithmetic->parts, sizeof(double));
  store_product(factors, *c);
}

static bool has_usable_starts(const sparse_factors *factors, sparse_arrays c, ppc_objection *why) {
  int lines = factors->outer.lines;
  if (c.starts[0] != 0) return ppc_reject(why, "c_starts[0] is %d, and must be 0", c.starts[0]);
  for (int line = 0; line < lines; line++) {
    if (c.starts[line] <= c.starts[line + 1]) continue;
    return ppc_reject(why, "c_starts falls from %d at [%d] to %d at [%d]", c.starts[line], line,
                      c.starts[line + 1], line + 1);
  }
  size_t indices = ppc_length(c.indices);
  size_t values = ppc_length(c.values) / (size_t)factors->form.arithmetic->parts;
  if ((size_t)c.starts[lines] <= indices && (size_t)c.starts[lines] <= values) return true;
  return ppc_reject(why, "c_starts ends at %d, but c_indices holds %zu entries and c_values %zu",
                    c.starts[lines], indices, values);
}

typedef struct {
  char text[64];
} cell_name;

static cell_name name_cell(const sparse_factors *factors, int line, int index) {
  bool by_columns = factors->form.by_columns;
  cell_name name;
  snprintf(name.text, sizeof name.text, "the cell of c in row %d, column %d",
           by_columns ? index : line, by_columns ? line : index);
  return name;
}

static bool find_stored(const sparse_factors *factors, sparse_arrays c, int line, cell *cells,
                        ppc_objection *why) {
  for (int at = c.starts[line]; at < c.starts[line + 1]; at++) {
    int index = c.indices[at];
    if (index < 0 || index >= factors->inner.length) {
      return ppc_reject(why, "c_indices[%d] is %d, but c has %d %s", at, index,
                        factors->inner.length, factors->form.by_columns ? "rows" : "columns");
    }
    if (cells[index].stored || cells[index].terms == 0) {
      return ppc_reject(why, "%s is stored %s", name_cell(factors, line, index).text,
                        cells[index].stored ? "twice" : "although it has no terms");
    }
    cells[index].stored = &c.values[at * factors->form.arithmetic->parts];
  }
  return true;
}

static bool has_right_values(const sparse_factors *factors, int line, const cell *cells,
                             ppc_objection *why) {
  int parts = factors->form.arithmetic->parts;
  for (int index = 0; index < factors->inner.length; index++) {
    const cell *right = &cells[index];
    if (right->terms == 0) continue;
    double allowed = ppc_sum_tolerance((int64_t)right->terms * parts, right->magnitude);
    for (int part = 0; part < parts; part++) {
      double given = right->stored ? right->stored[part] : 0;
      if (fabs(given - right->sum[part]) <= allowed) continue;
      cell_name name = name_cell(factors, line, index);
      const char *part_of = factors->form.arithmetic->part_of[part];
      if (!right->stored) {
        return ppc_reject(why, "%s%s should be %.17g, but the cell is left out", part_of, name.text,
                          right->sum[part]);
      }
      return ppc_reject(why, "%s%s is %.17g, but should be within %.2g of %.17g", part_of,
                        name.text, given, allowed, right->sum[part]);
    }
  }
  return true;
}

bool sparse_is_product(const sparse_factors *factors, sparse_arrays c, ppc_objection *why) {
  bool right = has_usable_starts(factors, c, why);
  cell *cells = new_line(factors);
  for (int line = 0; line < factors->outer.lines && right; line++) {
    compute_line(factors, line, cells);
    right =
        find_stored(factors, c, line, cells, why) && has_right_values(factors, line, cells, why);
  }
  free(cells);
  return right;
}
