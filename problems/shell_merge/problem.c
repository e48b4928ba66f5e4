#include "shell_merge.h"

#include <ppc/author.h>

PPC_PROBLEM(.title = "Shell sort with a plain merge",
            .review = {"Do SEQ and each rank sort by Shell sort?",
                       "Are the sorted blocks merged, and not sorted again?"},
            .timing.target_speedup = 2.3);
