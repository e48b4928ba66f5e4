#include "images.h"

image_size image_edge_size(int ranks, int index) {
  if (index < PPC_EDGE_SIZES) return (image_size){ppc_edge_size(ranks, index), 5};
  index -= PPC_EDGE_SIZES;
  if (index < PPC_EDGE_SIZES) return (image_size){4, ppc_edge_size(ranks, index)};
  int uneven = 2 * ranks + 1;
  const image_size others[IMAGE_EDGE_SIZES - 2 * PPC_EDGE_SIZES] = {
      {0, 0}, {1, 1}, {1, 2},      {2, 1},      {2, 2},         {2, 3},
      {3, 2}, {3, 3}, {1, uneven}, {uneven, 1}, {ranks, ranks}, {uneven, uneven + 2}};
  return others[index - PPC_EDGE_SIZES];
}

image_size image_invalid_size(int index) {
  static const image_size sizes[IMAGE_INVALID_SIZES] = {
      {-1, 3}, {3, -1}, {-2, -3}, {0, -1}, {-1, 0}};
  return sizes[index];
}

image_size image_large_size(int area, bool is_tall) {
  int longer = area / 24 < IMAGE_LONGEST_SIDE ? area / 24 : IMAGE_LONGEST_SIDE;
  int shorter = area / longer + 3;
  return is_tall ? (image_size){longer, shorter} : (image_size){shorter, longer};
}

bool image_fits(image_size size, int longest_side, ppc_objection *why) {
  return (size.height <= longest_side && size.width <= longest_side) ||
         ppc_reject(why, "a side of the image is longer than %d", longest_side);
}

void image_fill(ppc_random *random, uint8_t *pixels, int count, int low, int high) {
  for (int i = 0; i < count; i++) pixels[i] = (uint8_t)ppc_random_int(random, low, high);
}
