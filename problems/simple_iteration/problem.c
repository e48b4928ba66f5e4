#include "simple_iteration.h"

#include <ppc/author.h>

#include "families/dominant_system/stationary.h"

STATIONARY_DEFINE(STATIONARY_SIMPLE)

PPC_PROBLEM(.title = "Simple iteration", .promised = promised, .cases = cases,
            .large_cases = stationary_large_cases, .oracle = oracle, .check = check,
            .review = {"Does each rank work on its own part of the matrix only?"},
            .timing.target_speedup = 4);
