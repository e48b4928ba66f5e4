// The paths that differ between two commits of a course.
#pragma once

#include "base/error.h"

GPtrArray *ppc_changed_paths(const char *top, const char *from, const char *to, GError **error);

// Whether a file manager leaves such files behind.
bool ppc_path_is_clutter(const char *path);

// NAME for a path below tasks/NAME/, or else NULL.
char *ppc_task_of_path(const char *path);
