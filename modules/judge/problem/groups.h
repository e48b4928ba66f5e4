// The groups among which a problem may split its points.
#pragma once

#include "base/error.h"
#include "judge/problem/cases.h"

int ppc_group_count(const ppc_problem *problem);

// Its index, or -1 if the problem has none.
int ppc_group_of(const ppc_case *test, int parts);

bool ppc_check_groups(const ppc_problem *problem, GError **error);
