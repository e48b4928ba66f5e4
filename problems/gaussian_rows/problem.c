#include "gaussian_rows.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Gaussian filter by rows",
            .review = {"Does each rank get only a band of rows, and the row above and below it?"},
            .timing.target_speedup = 4);
