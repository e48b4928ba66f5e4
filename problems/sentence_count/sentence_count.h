#pragma once

#define PPC_PROBLEM_ID sentence_count

#include <ppc/families/text_count.h>
#include <ppc/fields.h>
