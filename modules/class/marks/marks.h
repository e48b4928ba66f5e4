// From a task's records, its times and its review to its points.
#pragma once

#include "class/marks/lateness.h"

// Makes entry->result anew, each item of points with its reason. `repository` may be NULL.
void ppc_marks_award(ppc_rules rules, const char *repository, ppc_entry *entry);

// The members of results/TASK.json that change without any code being run.
json_t *ppc_marks_json(const ppc_entry *entry);
