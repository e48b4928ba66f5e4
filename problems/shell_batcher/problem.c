#include "shell_batcher.h"

#include <ppc/author.h>

PPC_PROBLEM(
        .title = "Shell sort with Batcher's merge",
        .review = {"Do SEQ and each rank sort by Shell sort?",
                   "Are the blocks merged by Batcher's odd-even method, on any number of ranks?"},
        .timing.target_speedup = 3.8);
