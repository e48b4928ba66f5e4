#include "gauss_seidel.h"

#include <ppc/author.h>

#include "families/dominant_system/stationary.h"

STATIONARY_DEFINE(STATIONARY_SEIDEL)

PPC_PROBLEM(.title = "The Gauss-Seidel method", .promised = promised, .cases = cases,
            .large_cases = stationary_large_cases, .oracle = oracle, .check = check,
            .review = {"On several ranks, does each use its own new values at once?"},
            .timing.target_speedup = 2.3);
