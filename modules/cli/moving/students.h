// The old course's students, and what it had decided about their tasks.
#pragma once

#include "cli/moving/move.h"

// Writes the roster, with each student's variants. The course file must be there.
bool ppc_move_students(const ppc_move *move, GError **error);

// Writes a review for each copy, and one that sets each example aside.
bool ppc_move_reviews(const ppc_move *move, GError **error);
