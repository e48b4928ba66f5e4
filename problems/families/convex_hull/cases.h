#pragma once

#include <ppc/problem.h>

void convex_hull_cases(ppc_cases *cases, int ranks);
void convex_hull_large_cases(ppc_cases *cases, int ranks, int share);
void convex_hull_shared_case(ppc_cases *cases, int ranks);
void convex_hull_timed_case(ppc_cases *cases, int ranks);

// Those, and one with `share` corners, which only a method that sorts can afford.
void convex_hull_large_cases_with_corners(ppc_cases *cases, int ranks, int share);
