// A formula as people write it: 3*x^2*cos(2*y + 0.5) - exp(-z) + 1.
#pragma once

#include <ppc/problem.h>

// `formula` starts as zeros.
bool ppc_formula_parse(const char *text, ppc_formula *formula, ppc_objection *why);

char *ppc_formula_text(const ppc_formula *formula);
