// When each technology was handed in, by git's word.
#pragma once

#include "gradebook/class.h"

// An arrival is the author's date of the first commit at which the technology was enabled and had
// a source other than the skeleton. So a later fix, a merge or a move of the task changes nothing.
// A course outside git has none, and a shallow clone is an error.
bool ppc_history_read(ppc_class *class, GError **error);
