#include "cubature_monte_carlo.h"

#include <ppc/author.h>

#include "families/functions/box_cases.h"

static bool promised(const ppc_input *in, ppc_objection *why) {
  ppc_box box = box_of(in);
  return ppc_integral_is_feasible(&box, in->n, why);
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n > 0) add(cases, 1 + i % PPC_FORMULA_VARIABLES, n, PPC_INTEGRAND_CONSTANT);
  }
  for (int dimensions = 1; dimensions <= PPC_FORMULA_VARIABLES; dimensions++) {
    add(cases, dimensions, 1, PPC_INTEGRAND_CONSTANT);
    add(cases, dimensions, 20011, PPC_INTEGRAND_RAMP);
    if (dimensions > 1) add(cases, dimensions, 7500 * (dimensions - 1) + 1, PPC_INTEGRAND_SADDLE);
  }
  for (ppc_integrand kind = PPC_INTEGRAND_WHOLE; kind <= PPC_INTEGRAND_WAVE; kind++) {
    add(cases, 2, 2003, kind);
  }
  add_invalid(cases);
}

static void shared_case(ppc_cases *cases, int ranks) {
  add_named(cases, 2, 16800, PPC_INTEGRAND_SMOOTH, "shared");
}

// On a constant, a single lost point shows.
static void large_cases(ppc_cases *cases, int ranks, int share) {
  add(cases, 2, ranks * share, PPC_INTEGRAND_CONSTANT);
}

// With a costly f, it hardly matters which generator a task takes.
static void timed_case(ppc_cases *cases, int ranks) {
  add_named(cases, 3, 12600, PPC_INTEGRAND_SMOOTH, "timed")->f->effort =
      ppc_timed_size(cases, 3, 27);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  ppc_box box = box_of(in);
  out->integral = ppc_exact_integral(&box);
}

static void tolerance(const ppc_input *in, ppc_output *allowed) {
  ppc_box box = box_of(in);
  allowed->integral = ppc_sampling_tolerance(&box, in->n);
}

PPC_PROBLEM(.title = "Multiple integral by Monte Carlo", .valid = valid, .valid_when = VALID_WHEN,
            .promised = promised, .cases = cases, .large_cases = large_cases, .oracle = oracle,
            .tolerance = tolerance, .review = {"Is f called at n random points in all, no fewer?"},
            .sharing = {.add_case = shared_case, .idle_ranks = 1, .random_points = true},
            .timing = {.add_case = timed_case,
                       .baseline = "seq",
                       .baseline_seconds = 0.02,
                       .target_speedup = 4});
