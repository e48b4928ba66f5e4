#include "strongin.h"

#include <ppc/author.h>
#include <stdio.h>

#include "families/functions/landscapes.h"

static bool valid(const ppc_input *in) {
  return in->a < in->b && in->lipschitz > 0 && in->epsilon > 0;
}

static ppc_search search_of(const ppc_input *in) {
  return (ppc_search){ppc_box_of(in->f, 1, &in->a, &in->b), in->lipschitz, in->epsilon};
}

static bool promised(const ppc_input *in, ppc_objection *why) {
  ppc_search search = search_of(in);
  return ppc_search_is_feasible(&search, why);
}

static const ppc_input plain = {.b = 1, .lipschitz = 1, .epsilon = 0.1};

static ppc_input *add(ppc_cases *cases, const ppc_landscape *landscape) {
  ppc_draft draft = ppc_cases_add(cases, &plain, "%s", landscape->name);
  ppc_input *in = draft.in;
  ppc_search search = ppc_draw_landscape(draft.random, landscape, 1, in->f);
  in->a = search.box.lower[0];
  in->b = search.box.upper[0];
  in->lipschitz = search.lipschitz;
  in->epsilon = search.epsilon;
  return in;
}

static void add_invalid(ppc_cases *cases, const char *name, size_t field, double value) {
  ppc_input in = plain;
  *(double *)((char *)&in + field) = value;
  ppc_cases_add(cases, &in, "%s_invalid", name);
}

static void cases(ppc_cases *cases, int ranks) {
  ppc_landscape landscape;
  for (int i = 0; ppc_landscape_at(i, 1, ranks, &landscape); i++) add(cases, &landscape);
  add_invalid(cases, "empty", offsetof(ppc_input, b), 0);
  add_invalid(cases, "reversed", offsetof(ppc_input, b), -1);
  add_invalid(cases, "lipschitz_zero", offsetof(ppc_input, lipschitz), 0);
  add_invalid(cases, "epsilon_zero", offsetof(ppc_input, epsilon), 0);
  add_invalid(cases, "epsilon_negative", offsetof(ppc_input, epsilon), -0.1);
}

static void shared_case(ppc_cases *cases, int ranks) {
  add(cases, &(ppc_landscape){"shared", PPC_LANDSCAPE_TIES, {-1, -1}, .steps = 400});
}

// A constant needs a trial at every step: 4097 on one rank. Choosing each takes a pass over all.
static void large_cases(ppc_cases *cases, int ranks, int share) {
  int steps = share / 25 / ranks + 1;
  ppc_landscape level = {.kind = PPC_LANDSCAPE_LEVEL, .level = 3, .steps = steps};
  snprintf(level.name, sizeof level.name, "constant_%d_steps", steps);
  add(cases, &level);
}

// Few trials of a costly f, so that it hardly matters how a task keeps its intervals.
static void timed_case(ppc_cases *cases, int ranks) {
  add(cases, &(ppc_landscape){"timed", PPC_LANDSCAPE_TIES, {-1, -1}, .steps = 400})->f->effort =
      ppc_timed_size(cases, 1500, 9000);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  ppc_search search = search_of(in);
  ppc_minimum best = ppc_search_solve(&search);
  *out = (ppc_output){.x = best.point[0], .value = best.value};
}

static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                  ppc_objection *why) {
  ppc_search search = search_of(in);
  return ppc_search_check(&search, right->value, &(ppc_minimum){{given->x}, given->value}, why);
}

PPC_PROBLEM(.title = "Strongin's global search", .valid = valid,
            .valid_when = "a < b, lipschitz > 0 and epsilon > 0", .promised = promised,
            .cases = cases, .large_cases = large_cases, .oracle = oracle, .check = check,
            .review =
                {"Are the trial points chosen by Strongin's characteristics, and not from a grid?"},
            .sharing = {.add_case = shared_case, .idle_ranks = 1, .by_calls = true},
            .timing = {.add_case = timed_case,
                       .baseline = "seq",
                       .baseline_seconds = 0.1,
                       .target_speedup = 4});
