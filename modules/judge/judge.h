// Judging one task directory. Every command and both GoogleTest runners come through here.
#pragma once

#include "judge/conditions/conditions.h"
#include "judge/result/result.h"
#include "judge/run/request.h"
#include "judge/submission/submission.h"

// Checks the task's layout and metadata, and lists its technologies in the result. No code runs.
ppc_submission *ppc_judge_read(const ppc_request *request, const ppc_conditions *conditions,
                               ppc_result *result, GError **error);

// Gives each of those its verdict. It fails only if the grader or the command is at fault.
bool ppc_judge(const ppc_request *request, const ppc_conditions *conditions,
               const ppc_submission *submission, ppc_result *result, GError **error);

// Tells the result whose task it is, and on which problem.
void ppc_describe_submission(const ppc_submission *submission, ppc_result *result);
