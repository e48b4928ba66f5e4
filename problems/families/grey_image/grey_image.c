#include "grey_image.h"

#include <ppc/author.h>

#include "filters.h"

// A problem that is no filter brings cases of its own.
PPC_FAMILY(.valid = grey_image_valid, .valid_when = GREY_IMAGE_VALID_WHEN,
           .promised = grey_image_promised, .cases = image_filter_cases,
           .large_cases = image_filter_large_cases,
           .bounds = {{"height", IMAGE_LONGEST_SIDE}, {"width", IMAGE_LONGEST_SIDE}},
           .sharing = {.add_case = grey_image_shared_case, .idle_ranks = 1},
           .timing = {
               .add_case = image_filter_timed_case, .baseline = "seq", .baseline_seconds = 0.02});
