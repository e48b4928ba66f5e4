// For an integration problem whose inputs are f, dimensions, n, lower and upper. Include its header
// first.
#pragma once

#include "integrals.h"
#include "integrands.h"

#define VALID_WHEN "1 <= dimensions <= 4 and n >= 1"

static inline bool valid(const ppc_input *in) {
  return in->dimensions >= 1 && in->dimensions <= PPC_FORMULA_VARIABLES && in->n >= 1;
}

static inline ppc_box box_of(const ppc_input *in) {
  return ppc_box_of(in->f, in->dimensions, in->lower, in->upper);
}

static inline ppc_input *add_named(ppc_cases *cases, int dimensions, int n, ppc_integrand kind,
                                   const char *name) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.dimensions = dimensions, .n = n},
                                  "d%d_n%d_%s", dimensions, n, name);
  ppc_box box = ppc_draw_integrand(draft.random, kind, dimensions, draft.in->f);
  for (int axis = 0; axis < dimensions; axis++) {
    draft.in->lower[axis] = box.lower[axis];
    draft.in->upper[axis] = box.upper[axis];
  }
  return draft.in;
}

static inline ppc_input *add(ppc_cases *cases, int dimensions, int n, ppc_integrand kind) {
  return add_named(cases, dimensions, n, kind, ppc_integrand_name(kind));
}

static inline void add_invalid(ppc_cases *cases) {
  static const ppc_input inputs[] = {{.dimensions = 0, .n = 2},
                                     {.dimensions = -1, .n = 2},
                                     {.dimensions = 5, .n = 2},
                                     {.dimensions = 2, .n = 0},
                                     {.dimensions = 2, .n = -2}};
  for (const ppc_input *in = inputs; in < inputs + sizeof inputs / sizeof *inputs; in++) {
    ppc_cases_add(cases, in, "d%d_n%d_invalid", in->dimensions, in->n);
  }
}
