#include "plane_search.h"

#include <ppc/author.h>
#include <stdio.h>

#include "families/functions/landscapes.h"

static bool valid(const ppc_input *in) {
  return in->x_min < in->x_max && in->y_min < in->y_max && in->lipschitz > 0 && in->epsilon > 0;
}

static ppc_search search_of(const ppc_input *in) {
  ppc_box box = {in->f, 2, {in->x_min, in->y_min}, {in->x_max, in->y_max}};
  return (ppc_search){box, in->lipschitz, in->epsilon};
}

static bool promised(const ppc_input *in, ppc_objection *why) {
  ppc_search search = search_of(in);
  return ppc_search_is_feasible(&search, why);
}

static const ppc_input plain = {.x_max = 1, .y_max = 1, .lipschitz = 1, .epsilon = 0.1};

static ppc_input *add(ppc_cases *cases, const ppc_landscape *landscape) {
  ppc_draft draft = ppc_cases_add(cases, &plain, "%s", landscape->name);
  ppc_input *in = draft.in;
  ppc_search search = ppc_draw_landscape(draft.random, landscape, 2, in->f);
  in->x_min = search.box.lower[0];
  in->x_max = search.box.upper[0];
  in->y_min = search.box.lower[1];
  in->y_max = search.box.upper[1];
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
  for (int i = 0; ppc_landscape_at(i, 2, ranks, &landscape); i++) add(cases, &landscape);
  add_invalid(cases, "x_empty", offsetof(ppc_input, x_max), 0);
  add_invalid(cases, "x_reversed", offsetof(ppc_input, x_max), -1);
  add_invalid(cases, "y_empty", offsetof(ppc_input, y_max), 0);
  add_invalid(cases, "y_reversed", offsetof(ppc_input, y_max), -1);
  add_invalid(cases, "lipschitz_zero", offsetof(ppc_input, lipschitz), 0);
  add_invalid(cases, "epsilon_zero", offsetof(ppc_input, epsilon), 0);
  add_invalid(cases, "epsilon_negative", offsetof(ppc_input, epsilon), -0.1);
}

static void shared_case(ppc_cases *cases, int ranks) {
  add(cases, &(ppc_landscape){"shared", PPC_LANDSCAPE_TIES, {-1, -1}, .steps = 250});
}

// A constant needs a trial at every step: 1025 on one rank, in the inner search or in the outer.
static void large_cases(ppc_cases *cases, int ranks, int share) {
  int steps = share / 100 / ranks + 1;
  for (int is_wide = 0; is_wide <= 1; is_wide++) {
    ppc_landscape level = {.kind = PPC_LANDSCAPE_LEVEL, .level = 3, .steps = steps};
    snprintf(level.name, sizeof level.name, "constant_%d_steps_along_%c", steps, "yx"[is_wide]);
    ppc_input *in = add(cases, &level);
    if (is_wide) {
      in->y_max = in->y_min + in->epsilon / 2;
    } else {
      in->x_max = in->x_min + in->epsilon / 2;
    }
    in->epsilon = (is_wide ? in->x_max - in->x_min : in->y_max - in->y_min) / steps;
  }
}

// Few trials of a costly f, so that it hardly matters how a task keeps its intervals.
static void timed_case(ppc_cases *cases, int ranks) {
  add(cases, &(ppc_landscape){"timed", PPC_LANDSCAPE_TIES, {-1, -1}, .steps = 250})->f->effort =
      ppc_timed_size(cases, 40, 120);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  ppc_search search = search_of(in);
  ppc_minimum best = ppc_search_solve(&search);
  *out = (ppc_output){.x = best.point[0], .y = best.point[1], .value = best.value};
}

static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                  ppc_objection *why) {
  ppc_search search = search_of(in);
  return ppc_search_check(&search, right->value, &(ppc_minimum){{given->x, given->y}, given->value},
                          why);
}

PPC_FAMILY(.valid = valid,
           .valid_when = "x_min < x_max, y_min < y_max, lipschitz > 0 and epsilon > 0",
           .promised = promised, .cases = cases, .large_cases = large_cases, .oracle = oracle,
           .check = check,
           .review = {"Do both the outer and the inner search choose their points by Strongin's "
                      "characteristics?"},
           .sharing = {.add_case = shared_case, .idle_ranks = 1, .by_calls = true},
           .timing = {.add_case = timed_case,
                      .baseline = "seq",
                      .baseline_of = "strongin_2d_domains",
                      .baseline_seconds = 0.1});
