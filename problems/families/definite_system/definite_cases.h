#pragma once

#include <ppc/problem.h>

void definite_cases(ppc_cases *cases, int ranks);
void definite_large_cases(ppc_cases *cases, int ranks, int share);
void definite_shared_case(ppc_cases *cases, int ranks);
void definite_timed_case(ppc_cases *cases, int ranks);
