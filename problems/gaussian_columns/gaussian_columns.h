#pragma once

#define PPC_PROBLEM_ID gaussian_columns

#include <ppc/families/gaussian_filter.h>
#include <ppc/fields.h>
