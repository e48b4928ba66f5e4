#include "drafts.h"

#include "grey_image.h"

#include <ppc/fields.h>

bool grey_image_valid(const ppc_input *in) { return in->height >= 0 && in->width >= 0; }

bool grey_image_promised(const ppc_input *in, ppc_objection *why) {
  return image_fits((image_size){in->height, in->width}, IMAGE_LONGEST_SIDE, why);
}

ppc_draft grey_image_add(ppc_cases *cases, image_size size, const char *kind) {
  return ppc_cases_add(cases, &(ppc_input){.height = size.height, .width = size.width},
                       "h%d_w%d_%s", size.height, size.width, kind);
}

ppc_draft grey_image_add_noise(ppc_cases *cases, image_size size, const char *kind, int low,
                               int high) {
  ppc_draft draft = grey_image_add(cases, size, kind);
  image_fill(draft.random, draft.in->pixels, size.height * size.width, low, high);
  return draft;
}

void grey_image_add_invalid(ppc_cases *cases) {
  for (int i = 0; i < IMAGE_INVALID_SIZES; i++)
    grey_image_add(cases, image_invalid_size(i), "invalid");
}

void grey_image_add_basics(ppc_cases *cases, int ranks) {
  for (int i = 0; i < IMAGE_EDGE_SIZES; i++) {
    grey_image_add_noise(cases, image_edge_size(ranks, i), "noise", IMAGE_DIM, IMAGE_LIGHT);
  }
  image_size size = {ranks + 1, ranks + 2};
  grey_image_add(cases, size, "black");
  grey_image_add_noise(cases, size, "grey", 77, 77);
  grey_image_add_noise(cases, size, "white", 255, 255);
  grey_image_add_invalid(cases);
}

// The levels leave room to be spoiled by 100 either way, so that a rank which only finds its
// minimum and maximum counts too.
void grey_image_shared_case(ppc_cases *cases, int ranks) {
  grey_image_add_noise(cases, (image_size){8 * ranks + 67, 8 * ranks + 69}, "shared", 100, 155);
}
