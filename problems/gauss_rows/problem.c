#include "gauss_rows.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Gaussian elimination by rows",
            .review = {"Is it Gaussian elimination with back substitution?",
                       "Does each rank hold whole rows, and eliminate in them?"},
            .timing.target_speedup = 3.9);
