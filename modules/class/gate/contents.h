// Which files a task may bring into the repository.
#pragma once

#include "class/course/course.h"
#include "class/gate/change.h"
#include "judge/submission/submission.h"

// Writes the task below change->head_files, unless a finding about its size forbids that.
bool ppc_contents_export(const ppc_change *change, const ppc_gate_rules *rules, bool *exported,
                         GPtrArray *findings, GError **error);

void ppc_contents_check_own_cases(const ppc_submission *submission, const ppc_gate_rules *rules,
                                  GPtrArray *findings);
