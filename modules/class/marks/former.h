// The points that a task had before `ppc grade`: those of its stored records, stale or not, by the
// course's rules as they were stored, and with its marks, extensions and times as they are now.
#pragma once

#include "class/model/class.h"

// The rules to store, as JSON.
char *ppc_rules_text(const ppc_course *course, const ppc_course_task *task);

// False if it has never been graded.
bool ppc_former_points(const ppc_class *class, const ppc_entry *entry, ppc_points_total *points);
