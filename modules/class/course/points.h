// From a result to points.
#pragma once

#include "class/course/course.h"
#include "judge/result/result.h"

// Warns of each judged technology that earns nothing in the task.
void ppc_course_warn_of_unpaid(const ppc_course_task *task, ppc_result *result);

// Fills result->points.
void ppc_course_award(const ppc_course_task *task, ppc_result *result);
