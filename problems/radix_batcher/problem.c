#include "radix_batcher.h"

#include <ppc/author.h>

PPC_PROBLEM(
        .title = "Radix sort of integers with Batcher's merge",
        .review = {"Do SEQ and each rank sort digit by digit, without comparing values?",
                   "Are the blocks merged by Batcher's odd-even method, on any number of ranks?"},
        .timing.target_speedup = 2.9);
