#include "integral_grid.h"

#include <ppc/author.h>

#include "families/functions/interval_cases.h"

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n == 0) continue;
    add(cases, n, PPC_INTEGRAND_WHOLE);
    add(cases, n, PPC_INTEGRAND_SMOOTH);
  }
  for (ppc_integrand kind = PPC_INTEGRAND_CONSTANT; kind <= PPC_INTEGRAND_FLAT; kind++) {
    add(cases, 3 * ranks + 1, kind);
  }
  add(cases, 1, PPC_INTEGRAND_FLAT);
  add(cases, 840, PPC_INTEGRAND_SMOOTH);  // divisible by every rank count up to 8
  // Ten steps of 0.1 end just short of 1, so a loop that runs while x < b takes one more.
  ppc_input *tenths = add_named(cases, 10, PPC_INTEGRAND_CONSTANT, "tenths");
  tenths->a = 0;
  tenths->b = 1;
  add_invalid(cases);
}

static void shared_case(ppc_cases *cases, int ranks) {
  add_named(cases, 20011, PPC_INTEGRAND_SMOOTH, "shared");
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  add(cases, ranks * share, PPC_INTEGRAND_SMOOTH);
}

static void timed_case(ppc_cases *cases, int ranks) {
  add_named(cases, ppc_timed_size(cases, 70001, 490001), PPC_INTEGRAND_SMOOTH, "timed");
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
                      .baseline_seconds = 0.01,
                      .target_speedup = 4});
