#pragma once

#define PPC_FAMILY_ID binary_image

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                 \
  SCALAR(int, height, ON_ALL, "rows of the image")        \
  SCALAR(int, width, ON_ALL, "columns of the image")      \
  MATRIX(uint8_t, pixels, in->height, in->width, ON_ROOT, \
         "0 is background, all else foreground; row-major: pixels[y * width + x]")
