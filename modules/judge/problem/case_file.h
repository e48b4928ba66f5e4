// Cases as JSON: {"in": {"n": 2, "values": [1, 2]}, "out": {"sum": 3}}.
#pragma once

#include <jansson.h>

#include "judge/problem/cases.h"

// On failure returns NULL, with a sentence in `complaint`.
ppc_case *ppc_case_from_json(const ppc_problem *problem, const json_t *json, const char *name,
                             char **complaint);

// With "out" if the case has been solved.
json_t *ppc_case_to_json(const ppc_case *test);
