#pragma once

#define PPC_PROBLEM_ID word_count

#include <ppc/families/text_count.h>
#include <ppc/fields.h>
