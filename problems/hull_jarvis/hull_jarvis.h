#pragma once

#define PPC_PROBLEM_ID hull_jarvis

#include <ppc/families/convex_hull.h>
#include <ppc/fields.h>
