// Names for a public page, which only the holder of a key can trace to a student.
#pragma once

#include "class/model/class.h"

// PPC_PSEUDONYM_KEY, or else the one in the user's home. The first use leaves a check value in the
// course, and from then on a key that would give other pseudonyms is an error.
char *ppc_pseudonym_key(const ppc_class *class, GError **error);

char *ppc_pseudonym(const char *key, const ppc_course *course, const ppc_person *person);
