// The class's results as a static site, which loads nothing from elsewhere.
#pragma once

#include "gradebook/class.h"

// Replaces an earlier site there, and leaves other files alone.
bool ppc_scoreboard_write(const ppc_class *class, const char *directory, bool is_public,
                          GError **error);
