// Values for the cases of maxima and minima. Each case serves both.
#pragma once

#include <ppc/problem.h>

// Values from 10 to 89, which the two that integer_fold_plant writes stand out from.
void integer_fold_fill_plain(ppc_random *random, int32_t *values, int count);

void integer_fold_plant(ppc_random *random, int32_t *values, int max_at, int min_at);

// Positive values that end in their maximum and begin with their minimum, or those negated. So a
// start from 0 shows, and so does the loss of either end. `count` is at least 1.
void integer_fold_fill_ends(ppc_random *random, int32_t *values, int count, int sign);

// Positive values within 10^5 of each other, for the check of sharing. It moves each value of a
// block up, and then down, by a random step of at most 10^6. Nine steps in ten leave the range, so
// 10 spoiled values hide a new extreme with a chance under 10^-10. A sum always changes.
void integer_fold_fill_narrow(ppc_random *random, int32_t *values, int count);
