#pragma once

#include <ppc/problem.h>

void elimination_cases(ppc_cases *cases, int ranks);
void elimination_large_cases(ppc_cases *cases, int ranks, int share);
void elimination_shared_case(ppc_cases *cases, int ranks);
void elimination_timed_case(ppc_cases *cases, int ranks);
