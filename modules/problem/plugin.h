// Building a course's own problem, whenever its files have changed.
#pragma once

#include "base/error.h"

// The plug-in for the problem in `directory`, as a path that dlopen takes.
char *ppc_plugin_build(const char *directory, GError **error);
