#include "radix_merge.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Radix sort of integers with a plain merge",
            .review = {"Do SEQ and each rank sort digit by digit, without comparing values?",
                       "Are the sorted blocks merged, and not sorted again?"},
            .timing.target_speedup = 2.2);
