#pragma once

#include <ppc/problem.h>

void convex_hull_cases(ppc_cases *cases, int ranks);
void convex_hull_shared_case(ppc_cases *cases, int ranks);
void convex_hull_timed_case(ppc_cases *cases, int ranks);
