// From a result to points.
#pragma once

#include "course/course.h"
#include "result/result.h"

// From 0 to 1, by the course's bands. The target stands for 50 % efficiency.
double ppc_course_score(const ppc_course *course, double speedup, double target_speedup);

// Warns of each judged technology that earns nothing in the task.
void ppc_course_warn_of_unpaid(const ppc_course_task *task, ppc_result *result);

// Fills result->points.
void ppc_course_award(const ppc_course_task *task, ppc_result *result);
