// For the problems whose inputs are `height`, `width` and `pixels`, and nothing else.
#pragma once

#include "images.h"

#define GREY_IMAGE_VALID_WHEN "height >= 0 and width >= 0"

bool grey_image_valid(const ppc_input *in);
bool grey_image_promised(const ppc_input *in, ppc_objection *why);

// Adds a black image.
ppc_draft grey_image_add(ppc_cases *cases, image_size size, const char *kind);

// Adds an image of random levels from `low` to `high`.
ppc_draft grey_image_add_noise(ppc_cases *cases, image_size size, const char *kind, int low,
                               int high);

void grey_image_add_invalid(ppc_cases *cases);

// Adds the edge sizes, the invalid sizes and constant images.
void grey_image_add_basics(ppc_cases *cases, int ranks);

void grey_image_shared_case(ppc_cases *cases, int ranks);
