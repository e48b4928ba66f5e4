// Cases for a problem that counts certain bytes in a text, or runs of them.
#pragma once

#include <ppc/problem.h>

typedef struct {
  char *text;
  ppc_random *random;
} text_count_draft;

typedef struct {
  // Adds a case of n bytes, and sets the problem's other scalars.
  text_count_draft (*add)(ppc_cases *cases, int n, const char *name);
  const char *sought;  // every byte that the problem looks for
  const char *others;  // some readable bytes that it does not
  bool counts_runs;
} text_count_recipe;

// The `add` of a problem with the family's own fields.
text_count_draft text_count_add(ppc_cases *cases, int n, const char *name);

void text_count_cases(ppc_cases *cases, int ranks, const text_count_recipe *recipe);
void text_count_large_cases(ppc_cases *cases, int count, const text_count_recipe *recipe);
void text_count_shared_case(ppc_cases *cases, int ranks, const text_count_recipe *recipe);
void text_count_timed_case(ppc_cases *cases, const text_count_recipe *recipe);

// For `promised`. `name` is the field's.
bool text_count_has_no_nul(const char *text, int n, const char *name, ppc_objection *why);

// For oracles: how many maximal runs of the bytes of `set` the text has.
int text_count_runs(const char *text, int n, const char *set);
