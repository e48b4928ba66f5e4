// A task as a course sees it: judged under its conditions, and with its points.
#pragma once

#include "class/course/course.h"
#include "judge/judge.h"

// `course` may be NULL, for the one above the task. Both always return a result. If the grader or
// the command is at fault, `error` is set too, and the verdict is PPC_GRADER_ERROR.
ppc_result *ppc_course_judge(const ppc_course *course, const ppc_request *request, GError **error);

// Only its layout and metadata.
ppc_result *ppc_course_read_task(const ppc_course *course, const char *directory, GError **error);
