#include "matvec_columns.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Matrix times vector, by columns",
            .review = {"Does each rank get a band of the columns of a, and not of its rows?",
                       "Is y the sum of the ranks' partial vectors?"},
            .timing.target_speedup = 1.7);
