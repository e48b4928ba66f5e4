#include "strongin_2d_characteristics.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Global search in a plane, by characteristics",
            .review = {"Is there one outer search, whose best intervals get their trials on "
                       "different ranks?"},
            .timing.target_speedup = 4);
