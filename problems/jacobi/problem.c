#include "jacobi.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Jacobi's method",
            .review = {"Does each rank work on its own part of the matrix only?"},
            .timing.target_speedup = 4);
