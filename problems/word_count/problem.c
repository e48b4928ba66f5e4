#include "word_count.h"

#include <ppc/author.h>
#include <string.h>

#include "families/text_count/texts.h"

static const text_count_recipe recipe = {
    .add = text_count_add, .sought = " \t\n\v\f\r", .others = "abcdeXY7,-'", .counts_runs = true};

static void cases(ppc_cases *cases, int ranks) { text_count_cases(cases, ranks, &recipe); }

static void shared_case(ppc_cases *cases, int ranks) {
  text_count_shared_case(cases, ranks, &recipe);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  text_count_large_cases(cases, ranks * share, &recipe);
}

static void timed_case(ppc_cases *cases, int ranks) { text_count_timed_case(cases, &recipe); }

// Words and gaps take turns, so there is one word more than gaps, less one for a gap at each end.
static void oracle(const ppc_input *in, ppc_output *out) {
  if (in->n == 0) return;
  bool starts_with_gap = strchr(recipe.sought, in->text[0]);
  bool ends_with_gap = strchr(recipe.sought, in->text[in->n - 1]);
  out->count =
      text_count_runs(in->text, in->n, recipe.sought) + 1 - starts_with_gap - ends_with_gap;
}

PPC_PROBLEM(.title = "Number of words in a text", .cases = cases, .large_cases = large_cases,
            .oracle = oracle,
            .review = {"Does each rank get only its own block of the text, and what borders on it?",
                       "Does the report say how a word that crosses blocks is counted once?"},
            .sharing.add_case = shared_case,
            .timing = {.add_case = timed_case, .target_speedup = 4});
