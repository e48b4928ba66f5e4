// `ppc problems --publish`: from a problem's private sources to what the course hands out.
#pragma once

#include "class/course/course.h"

// Without an `id`, each problem that the course has already, or that a task sets. Sources that lie
// in the course are moved to the private directory.
bool ppc_publish_command(const ppc_course *course, const char *id, GError **error);
