#pragma once

#define PPC_PROBLEM_ID histogram_stretching

#include <ppc/families/grey_image.h>
#include <ppc/fields.h>
