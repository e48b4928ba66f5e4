#include "drafts.h"

#include "integer_vector.h"

#include <ppc/fields.h>

ppc_draft integer_vector_add(ppc_cases *cases, int n, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind);
}

void integer_vector_add_random(ppc_cases *cases, int n, const char *kind, int32_t low,
                               int32_t high) {
  ppc_draft draft = integer_vector_add(cases, n, kind);
  ppc_fill_int32(draft.random, draft.in->values, n, low, high);
}

void integer_vector_add_swings(ppc_cases *cases, int n, const char *kind, int32_t slack) {
  ppc_draft draft = integer_vector_add(cases, n, kind);
  for (int i = 0; i < n; i++) {
    int32_t inset = (int32_t)ppc_random_int(draft.random, 0, slack);
    draft.in->values[i] = i % 2 ? INT32_MIN + inset : INT32_MAX - inset;
  }
}

void integer_vector_add_limits(ppc_cases *cases, int n) {
  integer_vector_add_random(cases, n, "largest", INT32_MAX, INT32_MAX);
  integer_vector_add_random(cases, n, "smallest", INT32_MIN, INT32_MIN);
}

void integer_vector_add_invalid(ppc_cases *cases) {
  integer_vector_add(cases, -1, "invalid");
  integer_vector_add(cases, INT32_MIN, "invalid");
}
