#include "string_pair.h"

#include <limits.h>
#include <ppc/author.h>
#include <stdio.h>

#include "families/text_count/texts.h"

static bool valid(const ppc_input *in) { return in->a_length >= 0 && in->b_length >= 0; }

static bool promised(const ppc_input *in, ppc_objection *why) {
  return text_count_has_no_nul(in->a, in->a_length, "a", why) &&
         text_count_has_no_nul(in->b, in->b_length, "b", why);
}

// The shorter string is a prefix of the longer. Both leave room for a smaller and a larger letter.
static ppc_draft add(ppc_cases *cases, int a_length, int b_length, const char *kind) {
  ppc_input scalars = {.a_length = a_length, .b_length = b_length};
  ppc_draft draft = ppc_cases_add(cases, &scalars, "a%d_b%d_%s", a_length, b_length, kind);
  for (int i = 0; i < a_length || i < b_length; i++) {
    char letter = (char)ppc_random_int(draft.random, 'c', 'x');
    if (i < a_length) draft.in->a[i] = letter;
    if (i < b_length) draft.in->b[i] = letter;
  }
  return draft;
}

// The first difference is at `position`, and makes a the smaller if `less`. If `contradicted`,
// every later position says the opposite.
static void add_difference(ppc_cases *cases, int a_length, int b_length, int position, bool less,
                           bool contradicted) {
  char kind[64];
  snprintf(kind, sizeof kind, "%s_at%d%s", less ? "less" : "greater", position,
           contradicted ? "_contradicted" : "");
  char *a = add(cases, a_length, b_length, kind).in->a;
  a[position] = less ? 'a' : 'z';
  for (int i = position + 1; contradicted && i < a_length; i++) a[i] = less ? 'z' : 'a';
}

// Two bytes that a wrong comparison takes for equal, or puts in the wrong order, both ways round.
static void add_bytes(ppc_cases *cases, int n, const char *kind, int smaller, int larger) {
  for (int less = 0; less <= 1; less++) {
    char name[64];
    snprintf(name, sizeof name, "%s_%s", less ? "less" : "greater", kind);
    ppc_draft draft = add(cases, n, n, name);
    draft.in->a[n - 1] = (char)(less ? smaller : larger);
    draft.in->b[n - 1] = (char)(less ? larger : smaller);
  }
}

// The shorter is a prefix of the longer, which goes on with a byte that could serve as padding.
static void add_padded(ppc_cases *cases, int n, const char *kind, int byte) {
  add(cases, n + 1, n, kind).in->a[n] = (char)byte;
  add(cases, n, n + 1, kind).in->b[n] = (char)byte;
}

// From `start` on, the strings hold any bytes, and differ in about half of the positions.
static void add_noisy(ppc_cases *cases, int a_length, int b_length, int start) {
  char kind[64];
  snprintf(kind, sizeof kind, "noise_from%d", start);
  ppc_draft draft = add(cases, a_length, b_length, kind);
  for (int i = start; i < a_length && i < b_length; i++) {
    draft.in->a[i] = draft.in->b[i] = (char)ppc_random_int(draft.random, 1, UCHAR_MAX);
    if (ppc_random_int(draft.random, 0, 1)) continue;
    draft.in->b[i] = (char)ppc_random_int(draft.random, 1, UCHAR_MAX);
  }
}

static void cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    add(cases, n, n, "equal");
    add(cases, n, n + 1, "prefix");
    add(cases, 2 * n + 3, n, "prefix");
    if (n > 0) add_difference(cases, n, n, n - 1, i % 2, false);
  }
  int uneven = 2 * ranks + 1;
  for (int position = 0; position < uneven; position++) {
    add_difference(cases, uneven, uneven, position, true, true);
    // Here the lengths say the opposite too.
    add_difference(cases, uneven, uneven + ranks, position, false, true);
  }
  add_difference(cases, uneven + ranks, uneven, ranks, true, false);
  add(cases, 0, uneven, "prefix");
  add_bytes(cases, uneven, "capital", 'Q', 'q');
  add_bytes(cases, uneven, "capital_first", 'Z', 'a');
  add_bytes(cases, uneven, "above127", 'q', 'q' + 128);
  add_bytes(cases, uneven, "extremes", 1, UCHAR_MAX);
  add_padded(cases, uneven, "then_space", ' ');
  add_padded(cases, uneven, "then_byte255", UCHAR_MAX);
  add_noisy(cases, 840, 840, 0);  // divisible by every rank count up to 8
  add_noisy(cases, 20011, 19001, 9973);
  add(cases, -1, 2, "invalid");
  add(cases, 2, -1, "invalid");
  add(cases, INT_MIN, INT_MIN, "invalid");
}

// Equal strings: spoiling moves each byte by a step of its own, so a position stays a match with a
// chance of 0.01. One mismatch anywhere shortens the common prefix, and raises the count.
static void shared_case(ppc_cases *cases, int ranks) {
  add(cases, 256 * ranks + 3, 256 * ranks + 3, "shared");
}

// A long common prefix, and a mismatch in every position.
static void large_cases(ppc_cases *cases, int ranks, int share) {
  int n = ranks * share;
  add_difference(cases, n, n, n - 1, true, false);
  add_difference(cases, n, n, 0, false, true);
}

// They differ only near the end, so that no method can stop early.
static void timed_case(ppc_cases *cases, int ranks) {
  enum { LENGTH = 2000003 };
  add_noisy(cases, LENGTH, LENGTH, LENGTH - 100);
}

PPC_FAMILY(.valid = valid, .valid_when = "a_length >= 0 and b_length >= 0", .promised = promised,
           .cases = cases, .large_cases = large_cases,
           .review = {"Does each rank get only its own block of each string?"},
           .sharing = {.add_case = shared_case, .idle_ranks = 1},
           .timing = {.add_case = timed_case, .baseline = "seq", .baseline_seconds = 0.008});
