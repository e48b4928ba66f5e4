#include "conjugate_gradients.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Conjugate gradients",
            .review = {"Does each rank multiply by its own part of the matrix only?"},
            .timing.target_speedup = 4);
