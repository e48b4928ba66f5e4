// What an instructor's pull request would hand out to every student.
#pragma once

#include "class/gate/change.h"

// A baseline, an oracle or a model solution that any of its commits adds is an error, since a merge
// keeps them all. One that the base has already is a warning.
bool ppc_check_leaks(const ppc_change *change, GPtrArray *findings, GError **error);
