// The list `cases` of problem.yml. It is read last, since it names groups and the generator.
#pragma once

#include "judge/problem/assignment_reading.h"

bool ppc_read_scripts(ppc_yaml *file, yaml_node_t *node, ppc_assignment_reading *reading,
                      GError **error);
