#include "gaussian_columns.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Gaussian filter by columns",
            .review = {"Does each rank get only a band of columns, and the column on either side?"},
            .timing.target_speedup = 4);
