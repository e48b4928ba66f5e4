// The files of a new task.
#pragma once

#include <ppc/problem.h>

#include "base/error.h"

// `login` may be NULL. The directory must be missing or empty.
bool ppc_write_skeleton(const char *directory, const ppc_problem *problem, const char *name,
                        const char *group, const char *login, GError **error);

// Prints what to do with it, a step a line.
void ppc_print_next_steps(const char *directory, const ppc_problem *problem);
