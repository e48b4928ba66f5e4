// Telling a mistyped word from another word.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Whether `typed` is `word` but for one letter that is missing, extra, wrong or swapped with the
// next; two in a long word. Both are UTF-8 in lower case. A word that starts otherwise is another,
// and so is a short one with a wrong letter.
bool ppc_is_misspelling(const char *typed, const char *word);
