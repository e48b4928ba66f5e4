#include "matvec_rows.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Matrix times vector, by rows",
            .review = {"Does each rank get a band of the rows of a, and not the whole matrix?"},
            .timing.target_speedup = 3.1);
