#pragma once

#include <stdbool.h>

static inline bool is_letter(char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

static inline int count_letters(const char *text, int length) {
  int count = 0;
  for (int i = 0; i < length; i++) count += is_letter(text[i]);
  return count;
}
