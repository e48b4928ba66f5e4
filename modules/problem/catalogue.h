// The problems of this installation. Each is a plug-in, loaded when it is first asked for.
#pragma once

#include <ppc/problem.h>

#include "base/error.h"

// The ids, in order.
GPtrArray *ppc_catalogue_ids(GError **error);

// An unknown id is a usage error.
const ppc_problem *ppc_catalogue_load(const char *id, GError **error);

// The path of a file that comes with a problem: statement.md or baseline.c.
char *ppc_problem_file(const ppc_problem *problem, const char *name);

// One line for each field, as `task->in->n  int, on every rank: meaning`.
char *ppc_problem_describe_fields(const ppc_problem *problem);
