// The right answers of the searches for a global minimum, and the test of a task's answer.
#pragma once

#include "box.h"

typedef struct {
  ppc_box box;
  double lipschitz;  // bounds each partial derivative
  double epsilon;    // the length of an interval at which a search stops
} ppc_search;

typedef struct {
  double point[PPC_FORMULA_VARIABLES];
  double value;
} ppc_minimum;

// The least Lipschitz constant that the formula proves.
double ppc_search_slope(const ppc_box *box);

// Whether the Lipschitz constant is true, and epsilon can be reached in good time.
bool ppc_search_is_feasible(const ppc_search *search, ppc_objection *why);

ppc_minimum ppc_search_solve(const ppc_search *search);

// `least` is the value that ppc_search_solve found.
bool ppc_search_check(const ppc_search *search, double least, const ppc_minimum *given,
                      ppc_objection *why);
