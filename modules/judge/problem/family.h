// What a problem takes from its family.
#pragma once

#include <ppc/problem.h>

// A copy with the gaps filled. It lives as long as the program.
const ppc_problem *ppc_problem_with_family(const ppc_problem *problem);

size_t ppc_problem_review_count(const ppc_problem *problem);
