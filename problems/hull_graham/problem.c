#include "hull_graham.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Convex hull by Graham's scan",
            .review = {"Do SEQ and each rank sort the points, and scan them with a stack?"},
            .timing.target_speedup = 4);
