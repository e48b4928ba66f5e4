// The old course's points, variants and deadlines, as course.yml has them.
#pragma once

#include "cli/moving/move.h"

// `text` is the built-in course file.
bool ppc_move_points(const ppc_move *move, GString *text, GError **error);
