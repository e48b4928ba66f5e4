// From a task directory to a submission.
#pragma once

#include "judge/submission/submission.h"

// What is wrong with the directory goes to `findings`. `own_problems` may be NULL.
ppc_submission *ppc_submission_read(const char *directory, const char *own_problems,
                                    GPtrArray *findings, GError **error);

// Only who and which problem: as info.json and settings.json have them. What they do not
// tell is NULL.
ppc_submission *ppc_submission_identify(const char *directory, const char *own_problems);
