#pragma once

// The fields are those of any grey image.
#include <ppc/families/grey_image.h>

#undef PPC_FAMILY_ID
#define PPC_FAMILY_ID gaussian_filter
