#pragma once

#define PPC_PROBLEM_ID gaussian_rows

#include <ppc/families/gaussian_filter.h>
#include <ppc/fields.h>
