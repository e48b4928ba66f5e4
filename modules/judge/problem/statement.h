// A problem in words.
#pragma once

#include <ppc/problem.h>

#include "base/error.h"
#include "judge/problem/assignment.h"

// Its own statement and then its family's, in Markdown.
char *ppc_problem_statement(const ppc_problem *problem, GError **error);

// Each field's type, perhaps the ranks that hold it, and its meaning.
char *ppc_problem_describe_fields(const ppc_problem *problem, bool with_places);

// A section of Markdown: how a program is run, and how its output is compared.
void ppc_describe_assignment(GString *text, const ppc_assignment *assignment);
