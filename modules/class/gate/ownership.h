// Whether a task is its author's to change, and on their variant.
#pragma once

#include "class/course/roster.h"
#include "class/gate/change.h"
#include "judge/submission/submission.h"

// `roster` and `author` may be NULL. The submission names a student and a problem.
bool ppc_check_ownership(const ppc_change *change, const ppc_course *course,
                         const ppc_roster *roster, const char *author,
                         const ppc_submission *submission, GPtrArray *findings, GError **error);
