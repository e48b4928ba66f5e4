#pragma once

#define PPC_PROBLEM_ID strongin_2d_domains

#include <ppc/families/plane_search.h>
#include <ppc/fields.h>
