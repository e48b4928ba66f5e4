// A task's speed-up beside its target and the rest of the class.
#pragma once

#include "views/scoreboard/site.h"

// `racers` may be NULL.
void ppc_append_speed_plot(GString *page, const ppc_technology_result *technology,
                           const GArray *racers);
