// Names for a public page, which only the holder of a key can trace to a student.
#pragma once

#include "gradebook/class.h"

// PPC_PSEUDONYM_KEY, or else a random key that is made once and kept in the user's home.
char *ppc_pseudonym_key(GError **error);

char *ppc_pseudonym(const char *key, const ppc_course *course, const ppc_person *person);
