#include "extremes.h"

#include "integer_vector.h"

#include <ppc/fields.h>

#include "drafts.h"
#include "families/integer_fold/fill.h"

bool integer_vector_has_values(const ppc_input *in) { return in->n >= 1; }

static void add_ends(ppc_cases *cases, int n) {
  for (int sign = 1; n > 0 && sign >= -1; sign -= 2) {
    ppc_draft draft = integer_vector_add(cases, n, sign > 0 ? "positive" : "negative");
    integer_fold_fill_ends(draft.random, draft.in->values, n, sign);
  }
}

static void add_every_position(ppc_cases *cases, int n) {
  for (int max_at = 0; n > 1 && max_at < n; max_at++) {
    int min_at = (max_at + 1) % n;
    ppc_draft draft =
        ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_max_at%d_min_at%d", n, max_at, min_at);
    integer_fold_fill_plain(draft.random, draft.in->values, n);
    integer_fold_plant(draft.random, draft.in->values, max_at, min_at);
  }
}

void integer_vector_extreme_cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) add_ends(cases, ppc_edge_size(ranks, i));
  add_ends(cases, INTEGER_VECTOR_EVEN_LENGTH + 1);
  add_every_position(cases, ranks - 1);
  add_every_position(cases, integer_vector_swept_length(ranks));
  // With 1 value, the other ranks must offer something that cannot win even against these.
  integer_vector_add_limits(cases, 1);
  integer_vector_add_limits(cases, ranks + 1);
  integer_vector_add(cases, 5, "zeros");
  integer_vector_add_swings(cases, 2 * ranks + 1, "swings", 99);
  integer_vector_add_random(cases, 23, "ties", -1, 1);
  integer_vector_add_random(cases, 840, "mixed", INT32_MIN, INT32_MAX);
  integer_vector_add(cases, 0, "invalid");
  integer_vector_add_invalid(cases);
}

static void add_narrow(ppc_cases *cases, int n, const char *kind) {
  ppc_draft draft = integer_vector_add(cases, n, kind);
  integer_fold_fill_narrow(draft.random, draft.in->values, n);
}

void integer_vector_extreme_shared(ppc_cases *cases, int ranks) {
  add_narrow(cases, integer_vector_shared_length(ranks), "shared");
}

void integer_vector_extreme_large(ppc_cases *cases, int ranks, int share) {
  add_ends(cases, ranks * share);
}

void integer_vector_extreme_timed(ppc_cases *cases, int ranks) {
  add_narrow(cases, INTEGER_VECTOR_TIMED_LENGTH, "timed");
}
