#pragma once

#define PPC_PROBLEM_ID sobel

#include <ppc/families/grey_image.h>
#include <ppc/fields.h>
