// From the paths that a user names to those of the works.
#pragma once

#include "base/error.h"

// Appends the path of each work at `path`. A plain directory is one work, unless it `holds_many`.
bool ppc_expand_path(const char *path, bool holds_many, GPtrArray *found, GError **error);
