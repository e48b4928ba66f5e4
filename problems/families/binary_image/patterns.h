// Figures on which labelling, merging and hulls go wrong.
#pragma once

#include "families/grey_image/images.h"

typedef bool binary_figure(image_size size, int y, int x);

typedef struct {
  const char *name;
  binary_figure *covers;
  bool has_direction;  // whether its transpose is another test
} binary_pattern;

// Ends with an entry that has no name.
extern const binary_pattern binary_patterns[];

binary_figure binary_solid, binary_dots, binary_comb, binary_snake, binary_disc, binary_squares;
