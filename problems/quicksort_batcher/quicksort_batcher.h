#pragma once

#define PPC_PROBLEM_ID quicksort_batcher

#include <ppc/families/integer_sort.h>
#include <ppc/fields.h>
