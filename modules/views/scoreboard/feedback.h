// One page for each student, complete in itself, with nothing about anyone else.
#pragma once

#include "class/model/class.h"

// Returns an array that says whose page is which.
json_t *ppc_feedback_write(const ppc_class *class, const char *directory, GError **error);
