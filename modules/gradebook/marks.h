// From a task's result, its times and its review to its points.
#pragma once

#include "gradebook/class.h"

// Fills entry->result->points, each item with its reason. An override of nothing is an error.
bool ppc_marks_award(const ppc_course *course, ppc_entry *entry, GError **error);

// The members of results/TASK.json that change without any code being run.
json_t *ppc_marks_json(const ppc_entry *entry);

// With the person's extensions. 0 if there is none. `review` may be NULL.
gint64 ppc_deadline_of(const ppc_course_task *task, size_t technology, const ppc_person *person,
                       const ppc_review *review);
