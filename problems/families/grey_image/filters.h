// For the filters that look at each pixel's 3 x 3 neighbourhood.
#pragma once

#include "drafts.h"

void image_filter_cases(ppc_cases *cases, int ranks);
void image_filter_large_cases(ppc_cases *cases, int ranks, int share);
void image_filter_timed_case(ppc_cases *cases, int ranks);

// The weighted sum around a pixel. Outside the image, the nearest pixel stands in.
int image_filter_sum(const ppc_input *in, int y, int x, const int weights[3][3]);
