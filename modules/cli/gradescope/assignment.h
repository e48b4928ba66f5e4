// One programming assignment on Gradescope.
#pragma once

#include <ppc/problem.h>

#include "class/course/course.h"

typedef struct {
  const ppc_course *course;
  const ppc_course_task *task;  // An upload's technologies do not choose it.
  const ppc_problem *problem;
  int minutes;  // Gradescope's timeout
} ppc_autograded;

// The task, less the report, which a person marks.
static inline ppc_course_task ppc_autograded_part(const ppc_autograded *assignment) {
  ppc_course_task part = *assignment->task;
  part.report = 0;
  return part;
}
