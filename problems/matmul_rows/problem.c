#include "matmul_rows.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Matrix product by rows of A",
            .review = {"Does each rank get a band of the rows of a, and all of b?"},
            .timing.target_speedup = 4);
