#pragma once

#define PPC_PROBLEM_ID simple_iteration

#include <ppc/families/dominant_system.h>
#include <ppc/fields.h>
