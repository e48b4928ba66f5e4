#include "gauss_columns.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Gaussian elimination by columns",
            .review = {"Is it Gaussian elimination with back substitution?",
                       "Does each rank hold whole columns, and eliminate in them?"},
            .timing.target_speedup = 4);
