#pragma once

#define PPC_FAMILY_ID grey_image

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                 \
  SCALAR(int, height, ON_ALL, "rows of the image")        \
  SCALAR(int, width, ON_ALL, "columns of the image")      \
  MATRIX(uint8_t, pixels, in->height, in->width, ON_ROOT, \
         "grey levels from 0 to 255, row-major: pixels[y * width + x]")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                \
  MATRIX(uint8_t, result, in->height, in->width, ON_ROOT, \
         "the new image, row-major: result[y * width + x]")
