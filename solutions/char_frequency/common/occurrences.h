#pragma once

// Both sides are a char, so a byte above 127 has the same sign on both.
static inline int count_occurrences(const char *text, int length, char symbol) {
  int count = 0;
  for (int i = 0; i < length; i++) count += text[i] == symbol;
  return count;
}
