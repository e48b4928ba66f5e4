// What keeps a task from being faster, in words.
#pragma once

#include "judge/result/result.h"

// NULL after a real run, and where there is nothing to say.
char *ppc_main_limit(const ppc_performance *performance);
