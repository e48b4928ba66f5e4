#include "cubature_grid.h"

#include <ppc/author.h>

#include "families/functions/box_cases.h"

enum { MOST_CELLS = 2500 };  // in a small case

static bool promised(const ppc_input *in, ppc_objection *why) {
  ppc_box box = box_of(in);
  return ppc_integral_is_feasible(&box, pow(in->n, in->dimensions), why);
}

// Simpson's rule takes an even n only, so a size comes both as steps and as pairs of steps.
static void add_size(ppc_cases *cases, int dimensions, int size) {
  for (int n = size; n > 0 && n <= 2 * size && pow(n, dimensions) <= MOST_CELLS; n += size) {
    add(cases, dimensions, n, n <= 2 ? PPC_INTEGRAND_WHOLE : PPC_INTEGRAND_SMOOTH);
  }
}

static void cases(ppc_cases *cases, int ranks) {
  for (int dimensions = 1; dimensions <= PPC_FORMULA_VARIABLES; dimensions++) {
    for (int i = 0; i < PPC_EDGE_SIZES; i++) add_size(cases, dimensions, ppc_edge_size(ranks, i));
  }
  for (ppc_integrand kind = PPC_INTEGRAND_CONSTANT; kind <= PPC_INTEGRAND_FLAT; kind++) {
    add(cases, 2, 10, kind);
  }
  add(cases, 1, 2, PPC_INTEGRAND_FLAT);
  add(cases, 3, 10, PPC_INTEGRAND_SMOOTH);
  add(cases, 4, 6, PPC_INTEGRAND_SMOOTH);
  add_invalid(cases);
}

static void shared_case(ppc_cases *cases, int ranks) {
  add_named(cases, 2, 74, PPC_INTEGRAND_SMOOTH, "shared");
}

// A long axis, and many nodes on short ones.
static void large_cases(ppc_cases *cases, int ranks, int share) {
  int pairs = ranks * share / 2;
  add(cases, 1, 2 * pairs + 2, PPC_INTEGRAND_SMOOTH);
  add(cases, 3, 2 * (int)cbrt(pairs / 4.0) + 2, PPC_INTEGRAND_SMOOTH);
}

// With a costly f, it hardly matters how a task finds its nodes.
static void timed_case(ppc_cases *cases, int ranks) {
  add_named(cases, 3, 32, PPC_INTEGRAND_SMOOTH, "timed")->f->effort = ppc_timed_size(cases, 1, 9);
}

static void tolerance(const ppc_input *in, ppc_output *allowed) {
  ppc_box box = box_of(in);
  allowed->integral = ppc_rule_tolerance(&box, in->n);
}

PPC_FAMILY(.valid = valid, .valid_when = VALID_WHEN, .promised = promised, .cases = cases,
           .large_cases = large_cases, .tolerance = tolerance,
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_seconds = 0.02,
                      .target_speedup = 4});
