// The files of a new task.
#pragma once

#include <ppc/problem.h>

#include "base/error.h"

// Whether it is missing, or holds nothing but hidden files.
bool ppc_task_place_is_free(const char *directory);

// `login` may be NULL. The place must be free.
bool ppc_write_skeleton(const char *directory, const ppc_problem *problem, const char *name,
                        const char *group, const char *login, GError **error);

// One of its files: seq.c, mpi.c or report.md.
char *ppc_skeleton_text(const char *name, const ppc_problem *problem, GError **error);

// What to do with it, a step a line.
char *ppc_next_steps(const char *directory, const ppc_problem *problem);
