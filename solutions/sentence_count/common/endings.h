#pragma once

#include <stdbool.h>

// As if a space came before the text, so that an ending can start at its first byte.
#define BEFORE_TEXT ' '

static inline bool is_mark(char c) { return c == '.' || c == '!' || c == '?'; }

// Counts each run of marks at its first. `previous` is the byte before text[0].
static inline int count_endings(const char *text, int length, char previous) {
  int count = 0;
  for (int i = 0; i < length; i++) {
    count += is_mark(text[i]) && !is_mark(previous);
    previous = text[i];
  }
  return count;
}
