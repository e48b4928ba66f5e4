#pragma once

#define PPC_PROBLEM_ID component_labels

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX)                \
  MATRIX(int32_t, labels, in->height, in->width, ON_ROOT, \
         "0 for background, else a positive number that only this component has; row-major")

#include <ppc/families/binary_image.h>
#include <ppc/fields.h>
