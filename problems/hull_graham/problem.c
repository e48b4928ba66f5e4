#include "hull_graham.h"

#include <ppc/author.h>

#include "families/convex_hull/cases.h"

PPC_PROBLEM(.title = "Convex hull by Graham's scan",
            .large_cases = convex_hull_large_cases_with_corners,
            .review = {"Do SEQ and each rank sort the points, and scan them with a stack?"},
            .timing.target_speedup = 4);
