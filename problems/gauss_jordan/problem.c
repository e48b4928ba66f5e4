#include "gauss_jordan.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Gauss-Jordan elimination",
            .review = {"Is each column cleared above the pivot too, with no back substitution?"},
            .timing.target_speedup = 4);
