#include "base/spelling.h"

enum { SHORT_WORD = 4, LONG_WORD = 9 };

static bool is_within(const gunichar *typed, const gunichar *word, int slips, bool may_replace) {
  for (; *typed && *typed == *word; word++) typed++;
  if (!*typed && !*word) return true;
  if (slips-- == 0) return false;
  bool has_both = *typed && *word;
  return (*typed && is_within(typed + 1, word, slips, may_replace)) ||
         (*word && is_within(typed, word + 1, slips, may_replace)) ||
         (has_both && may_replace && is_within(typed + 1, word + 1, slips, may_replace)) ||
         (has_both && typed[0] == word[1] && typed[1] == word[0] &&
          is_within(typed + 2, word + 2, slips, may_replace));
}

bool ppc_is_misspelling(const char *typed, const char *word) {
  glong length = 0;
  g_autofree gunichar *wrong = g_utf8_to_ucs4_fast(typed, -1, NULL);
  g_autofree gunichar *right = g_utf8_to_ucs4_fast(word, -1, &length);
  if (length < SHORT_WORD || !*wrong || strcmp(typed, word) == 0) return false;
  bool starts_alike = wrong[0] == right[0] || wrong[0] == right[1];
  return starts_alike && is_within(wrong, right, length >= LONG_WORD ? 2 : 1, length > SHORT_WORD);
}
