#pragma once

#define PPC_PROBLEM_ID radix_merge

#include <ppc/families/integer_sort.h>
#include <ppc/fields.h>
