// The entries of `tasks` in course.yml.
#pragma once

#include "class/course/course.h"
#include "class/course/yaml.h"

enum { PPC_MAX_POINTS = 10000, PPC_MAX_NUMBER = 10000 };

// Replaces the course's tasks.
bool ppc_course_read_tasks(ppc_yaml *file, yaml_node_t *node, ppc_course *course, GError **error);
