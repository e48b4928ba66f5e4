#pragma once

#include <ppc/problem.h>

void definite_cases(ppc_cases *cases, int ranks);
void definite_shared_case(ppc_cases *cases, int ranks);
void definite_timed_case(ppc_cases *cases, int ranks);
