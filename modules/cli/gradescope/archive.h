// The zip that an instructor uploads to Gradescope: this installation, and the course's rules.
#pragma once

#include "cli/gradescope/assignment.h"

bool ppc_gradescope_archive(const ppc_autograded *assignment, const char *path, GError **error);
