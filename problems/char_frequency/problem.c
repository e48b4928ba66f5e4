#include "char_frequency.h"

#include <limits.h>
#include <ppc/author.h>

#include "families/text_count/texts.h"

static bool valid(const ppc_input *in) { return in->n >= 0; }

static bool promised(const ppc_input *in, ppc_objection *why) {
  if (!in->symbol) return ppc_reject(why, "symbol is 0, but bytes are from 1 to 255");
  return text_count_has_no_nul(in->text, in->n, "text", why);
}

static text_count_draft add(ppc_cases *cases, int n, const char *name) {
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = n, .symbol = 'e'}, "%s", name);
  return (text_count_draft){draft.in->text, draft.random};
}

static const text_count_recipe recipe = {.add = add, .sought = "e", .others = "Eadf ."};

// A symbol from `low` to `high`, in turns with bytes that differ from it in a single bit.
static void add_symbol(ppc_cases *cases, const char *kind, int low, int high) {
  enum { LENGTH = 2 * CHAR_BIT + 1 };
  ppc_draft draft = ppc_cases_add(cases, &(ppc_input){.n = LENGTH}, "n%d_%s", LENGTH, kind);
  int symbol = (int)ppc_random_int(draft.random, low, high);
  draft.in->symbol = (char)symbol;
  for (int i = 0; i < LENGTH; i++) {
    int byte = i % 2 ? symbol ^ (1 << (i / 2)) : symbol;
    draft.in->text[i] = (char)(byte ? byte : symbol);
  }
}

static void cases(ppc_cases *cases, int ranks) {
  text_count_cases(cases, ranks, &recipe);
  add_symbol(cases, "capital", 'A', 'Z');
  add_symbol(cases, "digit", '0', '9');
  add_symbol(cases, "space", ' ', ' ');
  add_symbol(cases, "control", 1, ' ' - 1);
  add_symbol(cases, "above127", SCHAR_MAX + 1, UCHAR_MAX - 1);
  add_symbol(cases, "byte255", UCHAR_MAX, UCHAR_MAX);  // EOF, as a signed char
}

static void shared_case(ppc_cases *cases, int ranks) {
  text_count_shared_case(cases, ranks, &recipe);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  text_count_large_cases(cases, ranks * share, &recipe);
}

static void timed_case(ppc_cases *cases, int ranks) { text_count_timed_case(cases, &recipe); }

static void oracle(const ppc_input *in, ppc_output *out) {
  int histogram[UCHAR_MAX + 1] = {0};
  for (int i = 0; i < in->n; i++) histogram[(unsigned char)in->text[i]]++;
  out->count = histogram[(unsigned char)in->symbol];
}

PPC_PROBLEM(.title = "Frequency of a character in a text", .valid = valid, .valid_when = "n >= 0",
            .promised = promised, .cases = cases, .large_cases = large_cases, .oracle = oracle,
            .review = {"Does each rank get only its own block of the text?"},
            .sharing = {.add_case = shared_case, .idle_ranks = 1},
            .timing = {.add_case = timed_case,
                       .baseline = "seq",
                       .baseline_seconds = 0.008,
                       .target_speedup = 4});
