#pragma once

#define PPC_PROBLEM_ID integral_trapezoids

#include <ppc/families/integral_grid.h>
#include <ppc/fields.h>
