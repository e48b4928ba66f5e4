// Takes the names of other students, and of their tasks, out of what reviewers wrote.
#pragma once

#include "class/model/class.h"

// From each way of naming a student to that ppc_person.
GHashTable *ppc_mentions_new(const ppc_class *class);

// Clean text.
char *ppc_redact(GHashTable *mentions, const ppc_person *reader, const char *text);
