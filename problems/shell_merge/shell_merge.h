#pragma once

#define PPC_PROBLEM_ID shell_merge

#include <ppc/families/integer_sort.h>
#include <ppc/fields.h>
