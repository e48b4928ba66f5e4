// The package that a course carries, so that its students need nothing but its repository.
#pragma once

#include "base/error.h"

// Packs this installation into `directory`, without what would give a solution away.
bool ppc_package_for_students(const char *directory, GError **error);
