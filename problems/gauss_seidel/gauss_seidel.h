#pragma once

#define PPC_PROBLEM_ID gauss_seidel

#include <ppc/families/dominant_system.h>
#include <ppc/fields.h>
