#include "matmul_cannon.h"

#include <ppc/author.h>

#include "families/square_product/parts.h"

PPC_PROBLEM(.title = "Cannon's matrix product",
            .review = {"Are the blocks skewed first, and then shifted between neighbours?"},
            .sharing.working_ranks = square_product_grid_ranks,
            .timing = {.ranks = SQUARE_PRODUCT_TIMED_RANKS, .target_speedup = 2.7});
