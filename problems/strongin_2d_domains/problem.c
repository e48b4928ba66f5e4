#include "strongin_2d_domains.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Global search in a plane, by domains",
            .review = {"Does each rank search a part of the rectangle of its own?"},
            .timing.target_speedup = 4);
