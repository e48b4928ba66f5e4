// The zip that an instructor uploads to Gradescope: this installation, and the course's rules.
#pragma once

#include <ppc/problem.h>

#include "course/course.h"

bool ppc_gradescope_archive(const ppc_course *course, const ppc_problem *problem,
                            ppc_semester semester, const char *path, GError **error);
