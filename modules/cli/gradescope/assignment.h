// One programming assignment on Gradescope.
#pragma once

#include <ppc/problem.h>

#include "class/course/course.h"

typedef struct {
  const ppc_course *course;
  const ppc_course_task *task;  // An upload's technologies do not choose it.
  const ppc_problem *problem;
  int minutes;     // Gradescope's timeout
  bool has_cores;  // enough to score the speed of threads
} ppc_assignment;

// The task, less what a person marks: the report and, without cores, the speed of threads.
static inline ppc_course_task ppc_autograded_part(const ppc_assignment *assignment) {
  ppc_course_task part = *assignment->task;
  part.report = 0;
  for (size_t i = 0; !assignment->has_cores && i < PPC_TECHNOLOGY_COUNT; i++) {
    if (ppc_technologies[i]->needs_real_cores) part.performance[i] = 0;
  }
  return part;
}
