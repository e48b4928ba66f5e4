#include "sentence_count.h"

#include <ppc/author.h>

#include "families/text_count/texts.h"

static const text_count_recipe recipe = {
    .add = text_count_add, .sought = ".!?", .others = "abcXY7  ,;", .counts_runs = true};

static void cases(ppc_cases *cases, int ranks) { text_count_cases(cases, ranks, &recipe); }

static void shared_case(ppc_cases *cases, int ranks) {
  text_count_shared_case(cases, ranks, &recipe);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  text_count_large_cases(cases, ranks * share, &recipe);
}

static void timed_case(ppc_cases *cases, int ranks) { text_count_timed_case(cases, &recipe); }

static void oracle(const ppc_input *in, ppc_output *out) {
  out->count = text_count_runs(in->text, in->n, recipe.sought);
}

PPC_PROBLEM(.title = "Number of sentences in a text", .cases = cases, .large_cases = large_cases,
            .oracle = oracle,
            .review = {"Does each rank get only its own block of the text, and what borders on it?",
                       "Does the report say how an ending that crosses blocks is counted once?"},
            .sharing.add_case = shared_case,
            .timing = {.add_case = timed_case, .target_speedup = 4});
