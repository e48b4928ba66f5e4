// The class's results as a static site, which loads nothing from elsewhere.
#pragma once

#include "class/similarity/ranking.h"

typedef struct {
  const char *directory;
  bool is_public;
  const ppc_ranking *ranking;  // unless it is public
  guint most_pairs;            // to show side by side, of code and again of reports
} ppc_scoreboard_request;

// Replaces an earlier site there, and leaves other files alone.
bool ppc_scoreboard_write(const ppc_class *class, const ppc_scoreboard_request *request,
                          GError **error);
