#pragma once

#define PPC_PROBLEM_ID smoothing

#include <ppc/families/grey_image.h>
#include <ppc/fields.h>
