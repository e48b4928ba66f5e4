// What all problems on images share, whatever their fields are.
#pragma once

#include <ppc/problem.h>

typedef struct {
  int height;
  int width;
} image_size;

enum { IMAGE_EDGE_SIZES = 2 * PPC_EDGE_SIZES + 12, IMAGE_INVALID_SIZES = 5 };

// The sizes at which a split into rows, columns, blocks or runs of pixels goes wrong.
image_size image_edge_size(int ranks, int index);

image_size image_invalid_size(int index);

enum { IMAGE_LONGEST_SIDE = 4096 };

// An image of more than `area` pixels whose height, or else whose width, is as great as may be.
image_size image_large_size(int area, bool is_tall);

// For `promised`.
bool image_fits(image_size size, int longest_side, ppc_objection *why);

// Levels on both sides of 128, where a signed char wraps. They are far enough from black and white
// that a pixel which is lost shows, and close enough together that few results are cut off at 255.
enum { IMAGE_DIM = 90, IMAGE_LIGHT = 170 };

// Random levels from `low` to `high`, both included.
void image_fill(ppc_random *random, uint8_t *pixels, int count, int low, int high);
