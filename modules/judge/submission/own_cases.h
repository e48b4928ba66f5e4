// The cases that a student writes, tests/*.json.
#pragma once

#include "judge/problem/cases.h"
#include "judge/submission/submission.h"

// Fills submission->own_cases. A case is named by its path.
void ppc_own_cases_read(ppc_submission *submission, GPtrArray *findings);
