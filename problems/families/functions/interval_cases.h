// For an integration problem whose inputs are f, a, b and n. Include its header first.
#pragma once

#include "integrals.h"
#include "integrands.h"

#define VALID_WHEN "n >= 1 and a <= b"

static inline bool valid(const ppc_input *in) { return in->n >= 1 && in->a <= in->b; }

static inline ppc_box box_of(const ppc_input *in) { return ppc_box_of(in->f, 1, &in->a, &in->b); }

static inline bool promised(const ppc_input *in, ppc_objection *why) {
  ppc_box box = box_of(in);
  return ppc_integral_is_feasible(&box, in->n, why);
}

static inline ppc_input *add_named(ppc_cases *cases, int n, ppc_integrand kind, const char *name) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, name);
  ppc_box box = ppc_draw_integrand(draft.random, kind, 1, draft.in->f);
  draft.in->a = box.lower[0];
  draft.in->b = box.upper[0];
  return draft.in;
}

static inline ppc_input *add(ppc_cases *cases, int n, ppc_integrand kind) {
  return add_named(cases, n, kind, ppc_integrand_name(kind));
}

static inline void add_invalid(ppc_cases *cases) {
  ppc_cases_add(cases, &(ppc_input){.a = 0, .b = 1, .n = 0}, "n0_invalid");
  ppc_cases_add(cases, &(ppc_input){.a = 0, .b = 1, .n = -3}, "n-3_invalid");
  ppc_cases_add(cases, &(ppc_input){.a = 2, .b = 1, .n = 4}, "reversed_invalid");
}
