#pragma once

#define PPC_PROBLEM_ID radix_double_batcher

#include <ppc/families/double_sort.h>
#include <ppc/fields.h>
