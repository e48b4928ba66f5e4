// info.json and settings.json, in each shape that students write them.
#pragma once

#include "base/json.h"
#include "judge/submission/submission.h"

void ppc_metadata_read_info(ppc_submission *submission, GPtrArray *findings);
// After info.json, and once the form is known. `part` is NULL for the whole task.
bool ppc_metadata_read_settings(ppc_submission *submission, const char *part,
                                const char *own_problems, GPtrArray *findings, GError **error);

// Why the problem cannot be answered in the technology, or NULL.
char *ppc_technology_objection(const ppc_technology *technology, const ppc_problem *problem);

// The object in a task's JSON file, or NULL with a finding.
json_t *ppc_metadata_parse(const ppc_file *file, GPtrArray *findings);

// Warns of a merge conflict in it. One in a source is named by the compiler.
void ppc_metadata_check_report(const ppc_file *report, GPtrArray *findings);
