// Where the time of a run went: by rank, by thread and by source line.
#pragma once

#include "judge/timing/counted.h"

void ppc_break_down(const ppc_counted *run, const ppc_object *object, ppc_performance *measured);
