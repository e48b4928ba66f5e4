// The entries of `tasks` in course.yml.
#pragma once

#include "base/yaml.h"
#include "class/course/course.h"

enum { PPC_MAX_POINTS = 10000, PPC_MAX_NUMBER = 10000 };

// Replaces the course's tasks.
bool ppc_course_read_tasks(ppc_yaml *file, yaml_node_t *node, ppc_course *course, GError **error);
