// One output of a program against the reference's.
#pragma once

#include "judge/problem/assignment.h"

// NULL if they are the same by the rules, or else the first difference in its context. `name` is
// the output's, as a sentence has it.
char *ppc_output_difference(const char *name, GBytes *expected, GBytes *given,
                            const ppc_output_rules *rules);
