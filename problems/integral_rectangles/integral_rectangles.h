#pragma once

#define PPC_PROBLEM_ID integral_rectangles

#include <ppc/families/integral_grid.h>
#include <ppc/fields.h>
