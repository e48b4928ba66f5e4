#include "matmul_fox.h"

#include <ppc/author.h>

#include "families/square_product/parts.h"

PPC_PROBLEM(.title = "Fox's matrix product",
            .review = {"Is a block of a broadcast along each row at each step, while b moves up?"},
            .sharing.working_ranks = square_product_grid_ranks,
            .timing = {.ranks = SQUARE_PRODUCT_TIMED_RANKS, .target_speedup = 2.8});
