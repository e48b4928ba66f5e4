#pragma once

#define PPC_PROBLEM_ID odd_even_sort

#include <ppc/families/integer_sort.h>
#include <ppc/fields.h>
