#pragma once

#include <ctype.h>
#include <stdbool.h>

// As if white space came before the text, so that a word can start at its first byte.
#define BEFORE_TEXT ' '

static inline bool is_gap(char c) { return isspace((unsigned char)c) != 0; }

// `previous` is the byte before text[0].
static inline int count_word_starts(const char *text, int length, char previous) {
  int count = 0;
  for (int i = 0; i < length; i++) {
    count += is_gap(previous) && !is_gap(text[i]);
    previous = text[i];
  }
  return count;
}
