#pragma once

#define PPC_PROBLEM_ID jacobi

#include <ppc/families/dominant_system.h>
#include <ppc/fields.h>
