#include "hull_jarvis.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Convex hull by Jarvis's march", .bounds = {{"hull", .length = 2 * 2000}},
            .review = {"Is each corner found from the one before, by a pass over the points?"},
            .timing.target_speedup = 3.8);
