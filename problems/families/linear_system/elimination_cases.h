#pragma once

#include <ppc/problem.h>

void elimination_cases(ppc_cases *cases, int ranks);
void elimination_shared_case(ppc_cases *cases, int ranks);
void elimination_timed_case(ppc_cases *cases, int ranks);
