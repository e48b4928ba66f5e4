// The old course's deadlines, which name no year.
#pragma once

#include "cli/moving/old_data.h"

// Its scoreboard went by this.
#define PPC_OLD_ZONE "Europe/Moscow"

// A moment within the term: when a file was last added to a task.
gint64 ppc_old_term(const ppc_move *move);

// `text` is a date, with or without a year, or a shift in days from where the scoreboard spaces
// the deadline number `index` of `count`. 0 if it is none of those.
gint64 ppc_old_deadline(const char *text, gint64 term, ppc_semester semester, int index, int count);
