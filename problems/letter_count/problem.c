#include "letter_count.h"

#include <ppc/author.h>
#include <string.h>

#include "families/text_count/texts.h"

// The others include the bytes on either side of both ranges.
static const text_count_recipe recipe = {
    .add = text_count_add,
    .sought = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    .others = " .,07_@[`{"};

static void cases(ppc_cases *cases, int ranks) { text_count_cases(cases, ranks, &recipe); }

static void shared_case(ppc_cases *cases, int ranks) {
  text_count_shared_case(cases, ranks, &recipe);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  text_count_large_cases(cases, ranks * share, &recipe);
}

static void timed_case(ppc_cases *cases, int ranks) { text_count_timed_case(cases, &recipe); }

static void oracle(const ppc_input *in, ppc_output *out) {
  for (int i = 0; i < in->n; i++) out->count += strchr(recipe.sought, in->text[i]) != NULL;
}

PPC_PROBLEM(.title = "Number of letters in a text", .cases = cases, .large_cases = large_cases,
            .oracle = oracle, .review = {"Does each rank get only its own block of the text?"},
            .sharing.add_case = shared_case,
            .timing = {.add_case = timed_case, .target_speedup = 4});
