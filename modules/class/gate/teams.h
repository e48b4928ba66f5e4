// The gate's rules for a task of several students. Its members count from 0.
#pragma once

#include "class/course/roster.h"
#include "judge/submission/submission.h"

// A view in which that member is the task's student. It owns nothing.
ppc_submission ppc_as_by_member(const ppc_submission *submission, guint member);

// By the roster, or else by info.json; 0 if there is none. The last two may be NULL.
guint ppc_member_with_login(const ppc_submission *submission, const ppc_roster *roster,
                            const char *login);

// Returns whether all are on the roster, if there is one.
bool ppc_check_team(const ppc_submission *submission, const ppc_roster *roster,
                    GPtrArray *findings);

// Once a task is merged, a change of its team would give or take points.
void ppc_check_team_is_kept(const ppc_submission *merged, const ppc_submission *submission,
                            GPtrArray *findings);
