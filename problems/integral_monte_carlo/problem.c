#include "integral_monte_carlo.h"

#include <ppc/author.h>

#include "families/functions/interval_cases.h"

// One period for each point, so a regular grid meets them all in the same phase. A prime keeps the
// periods out of step with a generator that has few distinct values.
static void add_comb(ppc_cases *cases) {
  ppc_input *in = add_named(cases, 1009, PPC_INTEGRAND_WAVE, "comb");
  ppc_box box = box_of(in);
  in->f->terms[0].factors[0] = ppc_box_wave(&box, 0, in->n, in->a);
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n > 0) add(cases, n, PPC_INTEGRAND_CONSTANT);
  }
  add(cases, 1, PPC_INTEGRAND_SMOOTH);
  add(cases, ranks + 1, PPC_INTEGRAND_FLAT);
  for (ppc_integrand kind = PPC_INTEGRAND_WHOLE; kind <= PPC_INTEGRAND_NARROW; kind++) {
    add(cases, 4001, kind);
  }
  add(cases, 100003, PPC_INTEGRAND_RAMP);
  add(cases, 10007, PPC_INTEGRAND_WAVE);
  add_comb(cases);
  add_invalid(cases);
}

static void shared_case(ppc_cases *cases, int ranks) {
  add_named(cases, 25200, PPC_INTEGRAND_SMOOTH, "shared");
}

// On a constant, a single lost point shows.
static void large_cases(ppc_cases *cases, int ranks, int share) {
  add(cases, ranks * share, PPC_INTEGRAND_CONSTANT);
}

// With a costly f, it hardly matters which generator a task takes.
static void timed_case(ppc_cases *cases, int ranks) {
  add_named(cases, 25200, PPC_INTEGRAND_SMOOTH, "timed")->f->effort = ppc_timed_size(cases, 3, 27);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  ppc_box box = box_of(in);
  out->integral = ppc_exact_integral(&box);
}

static void tolerance(const ppc_input *in, ppc_output *allowed) {
  ppc_box box = box_of(in);
  allowed->integral = ppc_sampling_tolerance(&box, in->n);
}

PPC_PROBLEM(.title = "Integral by Monte Carlo", .valid = valid, .valid_when = VALID_WHEN,
            .promised = promised, .cases = cases, .large_cases = large_cases, .oracle = oracle,
            .tolerance = tolerance, .review = {"Is f called at n random points in all, no fewer?"},
            .sharing = {.add_case = shared_case, .idle_ranks = 1, .random_points = true},
            .timing = {.add_case = timed_case,
                       .baseline = "seq",
                       .baseline_seconds = 0.01,
                       .target_speedup = 4});
