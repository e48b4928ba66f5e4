#include <math.h>

#include "sparse.h"

enum { MOST_TERMS = 10000000 };

static const double LARGEST_VALUE = 1e100;

sparse_factors sparse_factors_of(sparse_form form, sparse_sizes sizes, sparse_arrays a,
                                 sparse_arrays b) {
  if (form.by_columns) {
    return (sparse_factors){form, .outer = {"b", sizes.n, sizes.k, sizes.b_count, b},
                            .inner = {"a", sizes.k, sizes.m, sizes.a_count, a}};
  }
  return (sparse_factors){form, .outer = {"a", sizes.m, sizes.k, sizes.a_count, a},
                          .inner = {"b", sizes.k, sizes.n, sizes.b_count, b}};
}

static bool has_sound_starts(const sparse_matrix *matrix, ppc_objection *why) {
  const int *starts = matrix->arrays.starts;
  bool sound = starts[0] == 0 && starts[matrix->lines] == matrix->count;
  for (int line = 0; line < matrix->lines; line++) sound &= starts[line] <= starts[line + 1];
  return sound || ppc_reject(why, "%s_starts must go from 0 to %s_count, and never fall",
                             matrix->name, matrix->name);
}

static bool has_sound_indices(const sparse_matrix *matrix, ppc_objection *why) {
  const sparse_arrays *arrays = &matrix->arrays;
  for (int line = 0; line < matrix->lines; line++) {
    int lowest = 0;
    for (int at = arrays->starts[line]; at < arrays->starts[line + 1]; at++) {
      int index = arrays->indices[at];
      if (index < lowest || index >= matrix->length) {
        return ppc_reject(why, "%s_indices[%d] is %d, but a line's indices rise from 0 to below %d",
                          matrix->name, at, index, matrix->length);
      }
      lowest = index + 1;
    }
  }
  return true;
}

static bool has_sound_values(const sparse_matrix *matrix, int parts, ppc_objection *why) {
  for (int64_t at = 0; at < (int64_t)matrix->count * parts; at++) {
    if (fabs(matrix->arrays.values[at]) <= LARGEST_VALUE) continue;
    return ppc_reject(why, "%s_values has %g, which is not between %g and %g", matrix->name,
                      matrix->arrays.values[at], -LARGEST_VALUE, LARGEST_VALUE);
  }
  return true;
}

static bool is_sound(const sparse_matrix *matrix, int parts, ppc_objection *why) {
  if (matrix->lines > SPARSE_LARGEST_SIDE || matrix->length > SPARSE_LARGEST_SIDE) {
    return ppc_reject(why, "a dimension of %s is above %d", matrix->name, SPARSE_LARGEST_SIDE);
  }
  return has_sound_starts(matrix, why) && has_sound_indices(matrix, why) &&
         has_sound_values(matrix, parts, why);
}

bool sparse_factors_are_as_promised(const sparse_factors *factors, ppc_objection *why) {
  int parts = factors->form.arithmetic->parts;
  if (!is_sound(&factors->outer, parts, why) || !is_sound(&factors->inner, parts, why)) {
    return false;
  }
  const int *starts = factors->inner.arrays.starts;
  int64_t terms = 0;
  for (int at = 0; at < factors->outer.count; at++) {
    int line = factors->outer.arrays.indices[at];
    terms += starts[line + 1] - starts[line];
  }
  return terms <= MOST_TERMS || ppc_reject(why, "the product has more than %d terms", MOST_TERMS);
}
