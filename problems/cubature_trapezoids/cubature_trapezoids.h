#pragma once

#define PPC_PROBLEM_ID cubature_trapezoids

#include <ppc/families/cubature_grid.h>
#include <ppc/fields.h>
