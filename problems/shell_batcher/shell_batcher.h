#pragma once

#define PPC_PROBLEM_ID shell_batcher

#include <ppc/families/integer_sort.h>
#include <ppc/fields.h>
