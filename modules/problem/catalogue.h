// The problems of this installation, and of a course. Each is a plug-in, loaded when it is first
// asked for. `own` is the course's problems/ or NULL, and one there hides one of the same id.
#pragma once

#include <ppc/problem.h>

#include "base/error.h"

// The ids, in order.
GPtrArray *ppc_catalogue_ids(const char *own, GError **error);

// An unknown id is a usage error.
const ppc_problem *ppc_catalogue_load(const char *own, const char *id, GError **error);

// The path of a file of a course's own problem. NULL for a problem of the installation.
char *ppc_problem_own_file(const ppc_problem *problem, const char *name);

// The same for its baseline.c, and NULL if it has none.
char *ppc_problem_own_baseline(const ppc_problem *problem);

// For any other problem: the object below the prefix. `purpose` is "timed" or "simulated".
char *ppc_problem_compiled_baseline(const ppc_problem *problem, const char *purpose);

// The paths of all that decides a result: its plug-in, its header and its baseline.
GStrv ppc_problem_parts(const ppc_problem *problem);
