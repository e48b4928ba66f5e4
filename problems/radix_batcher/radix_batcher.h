#pragma once

#define PPC_PROBLEM_ID radix_batcher

#include <ppc/families/integer_sort.h>
#include <ppc/fields.h>
