// Text as a series of words and numbers.
#pragma once

#include "judge/problem/assignment.h"

typedef struct {
  const char *start;
  size_t length;
  bool is_number;
} ppc_word;

// Moves `at` past the next word. `x=1.5,` has three.
bool ppc_next_word(const char **at, const char *end, ppc_word *word);

// 0 if they are the same by the rules. Otherwise its sign orders them.
int ppc_compare_words(const ppc_word *expected, const ppc_word *given,
                      const ppc_output_rules *rules);
