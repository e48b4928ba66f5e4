#include "texts.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { NAME_BYTES = 64 };

static text_count_draft add(ppc_cases *cases, const text_count_recipe *recipe, int n,
                            const char *kind) {
  char name[2 * NAME_BYTES];
  snprintf(name, sizeof name, "n%d_%s", n, kind);
  return recipe->add(cases, n, name);
}

static char pick(ppc_random *random, const char *set) {
  return set[ppc_random_int(random, 0, (int64_t)strlen(set) - 1)];
}

// The pattern repeats. In it, # is a sought byte, - is another, and ? is either.
static void add_pattern(ppc_cases *cases, const text_count_recipe *recipe, int n, const char *kind,
                        const char *pattern) {
  text_count_draft draft = add(cases, recipe, n, kind);
  const char *mark = pattern;
  for (int i = 0; i < n; i++) {
    bool is_sought = *mark == '?' ? ppc_random_int(draft.random, 0, 1) : *mark == '#';
    draft.text[i] = pick(draft.random, is_sought ? recipe->sought : recipe->others);
    if (!*++mark) mark = pattern;
  }
}

// One byte differs from the rest, so that errors at two boundaries cannot cancel.
static void add_lone(ppc_cases *cases, const text_count_recipe *recipe, int n, int position,
                     bool is_sought) {
  char kind[NAME_BYTES];
  snprintf(kind, sizeof kind, "%s%d", is_sought ? "only" : "all_but", position);
  text_count_draft draft = add(cases, recipe, n, kind);
  for (int i = 0; i < n; i++) {
    draft.text[i] =
        pick(draft.random, (i == position) == is_sought ? recipe->sought : recipe->others);
  }
}

// Every byte of one class, each between two of the other. Whichever of them a task puts into the
// wrong class, its count moves the same way.
static void add_class(ppc_cases *cases, const text_count_recipe *recipe, bool is_sought) {
  int sought = (int)strlen(recipe->sought);
  int members = is_sought ? sought : UCHAR_MAX - sought;
  char *text = add(cases, recipe, 2 * members + 1, is_sought ? "each_sought" : "each_other").text;
  const char *between = is_sought ? recipe->others : recipe->sought;
  *text++ = *between;
  for (int byte = 1; byte <= UCHAR_MAX; byte++) {
    if ((strchr(recipe->sought, byte) != NULL) != is_sought) continue;
    *text++ = (char)byte;
    *text++ = *between;
  }
}

static void add_prose(ppc_cases *cases, const text_count_recipe *recipe) {
  static const char prose[] = "  Wait... Кто там?! It's 3.14,\tsee - café.\r\nEh? . the end";
  int n = sizeof prose - 1;
  memcpy(add(cases, recipe, n, "prose").text, prose, sizeof prose - 1);
}

void text_count_cases(ppc_cases *cases, int ranks, const text_count_recipe *recipe) {
  add(cases, recipe, 0, "empty");
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n == 0) continue;
    // A single run crosses every boundary, wherever those are.
    add_pattern(cases, recipe, n, "sought", "#");
    add_pattern(cases, recipe, n, "others", "-");
    add_pattern(cases, recipe, n, "mixed", "?");
  }
  // In one of each two, a run ends at any given boundary; in the other, a run starts there.
  const int sizes[] = {ranks / 2 + 1, ranks, 3 * ranks + 2};
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
    add_pattern(cases, recipe, sizes[i], "even", "#-");
    add_pattern(cases, recipe, sizes[i], "odd", "-#");
  }
  int uneven = 2 * ranks + 1;
  for (int position = 0; position < uneven; position++) {
    add_lone(cases, recipe, uneven, position, true);
    add_lone(cases, recipe, uneven, position, false);
  }
  add_class(cases, recipe, true);
  add_class(cases, recipe, false);
  add_prose(cases, recipe);
  add_pattern(cases, recipe, 840, "mixed", "?");  // divisible by every rank count up to 8
  add_pattern(cases, recipe, 20011, "mixed", "?");
  add(cases, recipe, -1, "invalid");
  add(cases, recipe, INT_MIN, "invalid");
}

// Every block has the highest count that its length allows, so nothing makes up for a spoiled
// byte. A sought byte survives spoiling with a chance of at most 0.51, and over 200 would have to.
void text_count_shared_case(ppc_cases *cases, int ranks, const text_count_recipe *recipe) {
  add_pattern(cases, recipe, 512 * ranks + 3, "shared", recipe->counts_runs ? "#-" : "#");
}

// The answer is `count`. With runs, a run of either kind is also that long.
void text_count_large_cases(ppc_cases *cases, int count, const text_count_recipe *recipe) {
  add_pattern(cases, recipe, count, "sought", "#");
  if (!recipe->counts_runs) return;
  add_pattern(cases, recipe, count, "others", "-");
  add_pattern(cases, recipe, 2 * count, "even", "#-");
}

// Nearly regular, so that a loop with branches is not much slower than one without.
void text_count_timed_case(ppc_cases *cases, const text_count_recipe *recipe) {
  add_pattern(cases, recipe, 2000003, "timed", "---#-----#--##-------#----#---?-----#---#------#");
}

bool text_count_has_no_nul(const char *text, int n, const char *name, ppc_objection *why) {
  const char *nul = memchr(text, 0, (size_t)n);
  return !nul || ppc_reject(why, "%s[%td] is 0, but bytes are from 1 to 255", name, nul - text);
}

int text_count_runs(const char *text, int n, const char *set) {
  bool is_member[UCHAR_MAX + 1] = {false};
  for (; *set; set++) is_member[(unsigned char)*set] = true;
  // A run of k bytes has k - 1 pairs of neighbours.
  int members = 0;
  int pairs = 0;
  for (int i = 0; i < n; i++) members += is_member[(unsigned char)text[i]];
  for (int i = 1; i < n; i++) {
    pairs += is_member[(unsigned char)text[i - 1]] & is_member[(unsigned char)text[i]];
  }
  return members - pairs;
}
