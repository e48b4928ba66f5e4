// Showing a case's input, and where an output differs.
#pragma once

#include "judge/problem/cases.h"
#include "judge/problem/compare.h"
#include "judge/result/finding.h"

typedef struct {
  const ppc_value *value;
  ppc_span expected;
  ppc_span actual;
  ppc_span tolerance;
  ppc_difference difference;
  int rank;
} ppc_comparison;

ppc_finding *ppc_explain_difference(const ppc_comparison *comparison);

// For an answer that the problem's `check` has refused.
ppc_finding *ppc_explain_objection(const ppc_objection *why, const ppc_record *given,
                                   const ppc_record *right);

// Ends the finding's message with the input.
void ppc_explain_input(ppc_finding *finding, const ppc_case *test);
