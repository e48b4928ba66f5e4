// The source files that a user names, with the headers that they include.
#pragma once

#include "judge/submission/tree.h"

bool ppc_is_source_name(const char *path);

// The named files come first. Paths count from the current directory if all files are below it, and
// else from their common one.
ppc_tree *ppc_read_loose_sources(char **paths, GError **error);
